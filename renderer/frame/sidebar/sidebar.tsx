import { ChevronRight, Copy, DoorClosed, FilePlus, FolderOpen, MapIcon, Pencil, Plus } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Diagnostic, Span } from '../../../shared/documents/types';
import type { PuzzleEntry } from '../../../shared/puzzles/file/entries';
import { levelTitle } from '../../../shared/templates/level-name';
import { openFile, showViewFor } from '../../workspace/editing/file-actions';
import { useLevelMark, VerdictMark } from './level-verdict';
import logo from './logo.svg';
import { runCommand } from '../../base/commands/registry';
import { type Counts, countsOf, ProblemCounts } from '../../features/problems/problem-counts';
import { FileIcon, UnsavedDot } from '../tabs/file-icon';
import { moveWithArrows } from '../../base/ui/arrow-keys';
import { Button, IconButton } from '../../base/ui/controls';
import { VirtualList } from '../../base/ui/virtual-list';
import type { LevelOutline, Outline } from '../../workspace/state/outline';
import { selectLevel, selectPuzzle } from '../../workspace/editing/selection';
import { useWorkspace } from '../../workspace/state/store';
import './sidebar.css';

type Parts = readonly (LevelOutline | PuzzleEntry)[];
type Row = { path: string } & ({ parts: Parts } | { level: LevelOutline } | { puzzle: PuzzleEntry });

function outlineRows(outline: Outline, tabs: string[], folded: string[]): Row[] {
  const { kinds, templates, puzzleFiles, diagnostics } = outline;
  const withChildren = (path: string, parts: Parts): Row[] => [
    { path, parts },
    ...(folded.includes(path)
      ? []
      : parts.map((part) => ('level' in part ? { path, level: part } : { path, puzzle: part }))),
  ];
  const outlined = new Set([...templates, ...puzzleFiles].map(({ path }) => path));
  const ofNote = new Set([...tabs, ...diagnostics.map(({ file }) => file)]);
  const rest = [...kinds].filter(([path, kind]) => !outlined.has(path) && (kind !== 'other' || ofNote.has(path)));
  return [
    ...templates.flatMap(({ path, levels }) => withChildren(path, levels)),
    ...puzzleFiles.flatMap(({ path, puzzles }) => withChildren(path, puzzles)),
    ...rest.map(([path]) => ({ path, parts: [] })).sort((a, b) => a.path.localeCompare(b.path)),
  ];
}

const startsIn = (outer: Span, { span: { start } }: Diagnostic): boolean => start >= outer.start && start < outer.end;

/** A part that is not usable has an error, even if that is among those too many to list. */
function countsIn(span: Span, inFile: Diagnostic[], isUsable: boolean): Counts {
  const { errors, warnings } = countsOf(inFile.filter((found) => startsIn(span, found)));
  return { errors: isUsable ? errors : Math.max(errors, 1), warnings };
}

type RowProps<Own> = Own & Counts & { path: string };

function FileRow({
  path,
  parts,
  open,
  onFold,
  ...counts
}: RowProps<{ parts: Parts; open: boolean; onFold: () => void }>) {
  return (
    <div className="outline-row outline-file">
      {parts.length === 0 ? (
        <span className="outline-fold" />
      ) : (
        <button
          type="button"
          className="outline-fold"
          aria-expanded={open}
          aria-label={`Fold ${path}`}
          onClick={onFold}
        >
          <ChevronRight size={13} aria-hidden />
        </button>
      )}
      <button type="button" className="outline-link" title={path} onClick={() => openFile(path)}>
        <FileIcon path={path} />
        <span className="truncate spacer">{path}</span>
        <UnsavedDot path={path} />
        <ProblemCounts {...counts} />
      </button>
    </div>
  );
}

/** It takes no span, since typing moves those of all the levels below. */
const LevelRow = memo(function LevelRow({
  path,
  level,
  revision,
  name,
  summary,
  ...counts
}: RowProps<{ level: number; revision: number; name?: string; summary: string }>) {
  const current = useWorkspace(({ selection }) => selection.templatePath === path && selection.level === level);
  const mark = useLevelMark(path, level, revision);
  const look = counts.errors === 0 ? mark : undefined;
  const choose = () => {
    showViewFor('level');
    selectLevel(path, level);
  };
  const rename = () => {
    choose();
    runCommand('level.rename');
  };
  const title = levelTitle({ level, name });
  const about = name === undefined ? summary : [title, summary].filter(Boolean).join(': ');
  return (
    <div className="outline-row">
      <button
        type="button"
        className="outline-link"
        aria-current={current}
        title={[look?.words, about].filter(Boolean).join('\n')}
        onClick={choose}
        onDoubleClick={rename}
        onKeyDown={({ key }) => key === 'F2' && rename()}
      >
        <VerdictMark mark={look} />
        {name === undefined ? (
          <>
            {title}
            <span className="outline-summary truncate" aria-hidden>
              {summary}
            </span>
          </>
        ) : (
          <>
            <span className="outline-number numeric" role="img" aria-label={`Level ${level}`}>
              {level}
            </span>
            <span className="truncate spacer">{name}</span>
          </>
        )}
        <ProblemCounts {...counts} />
      </button>
      <IconButton className="outline-rename" icon={Pencil} label="Rename" tabIndex={-1} onClick={rename} />
    </div>
  );
});

const PuzzleRow = memo(function PuzzleRow({
  path,
  puzzle: { id, name },
  ...counts
}: RowProps<{ puzzle: PuzzleEntry }>) {
  const current = useWorkspace(({ selection }) => selection.puzzlesPath === path && selection.puzzleId === id);
  const choose = () => {
    showViewFor('puzzle');
    selectPuzzle(path, id);
  };
  return (
    <div className="outline-row">
      <button type="button" className="outline-link" aria-current={current} title={`${name} (${id})`} onClick={choose}>
        <span className="truncate spacer">{name || id || 'Unnamed puzzle'}</span>
        <ProblemCounts {...counts} />
      </button>
    </div>
  );
});

function OutlineList() {
  const outline = useWorkspace((state) => state.outline);
  const tabs = useWorkspace((state) => state.tabs);
  const { templatePath, level } = useWorkspace((state) => state.selection);
  const [folded, setFolded] = useState<string[]>([]);
  const rows = useMemo(() => outlineRows(outline, tabs, folded), [outline, tabs, folded]);
  if (rows.length === 0)
    return <p className="sidebar-note spacer muted">No templates or puzzles in this folder yet.</p>;

  const renderRow = (row: Row) => {
    const inFile = outline.diagnostics.filter(({ file }) => file === row.path);
    if ('level' in row) {
      const { span, usable, ...shown } = row.level;
      return <LevelRow path={row.path} {...shown} {...countsIn(span, inFile, usable)} />;
    }
    if ('puzzle' in row) return <PuzzleRow {...row} {...countsIn(row.puzzle.span, inFile, !!row.puzzle.definition)} />;
    const open = !folded.includes(row.path);
    const fold = () => setFolded(open ? [...folded, row.path] : folded.filter((path) => path !== row.path));
    // The parts of an open file show their own.
    const own = open ? inFile.filter((found) => !row.parts.some(({ span }) => startsIn(span, found))) : inFile;
    return <FileRow {...row} {...countsOf(own)} open={open} onFold={fold} />;
  };
  return (
    <VirtualList
      label="Outline"
      items={rows}
      rowHeight={24}
      currentIndex={rows.findIndex((row) => 'level' in row && row.path === templatePath && row.level.level === level)}
      renderRow={renderRow}
      onKeyDown={moveWithArrows('.outline-link', 'column')}
    />
  );
}

export function Sidebar() {
  const { projectName, projectFolder, shell } = useWorkspace(
    useShallow(({ projectName, projectFolder, shell }) => ({ projectName, projectFolder, shell })),
  );
  const hasTemplate = useWorkspace((state) => state.selection.templatePath !== undefined);
  return (
    <nav className="sidebar" aria-label="Project">
      <header className="sidebar-header">
        <img src={logo} width={18} height={18} alt="Portcullis" />
        <h1 className="truncate" title={projectFolder}>
          {projectName}
        </h1>
        {shell === 'desktop' && (
          <IconButton icon={FolderOpen} label="Open folder" onClick={() => runCommand('project.openFolder')} />
        )}
        <IconButton icon={MapIcon} label="Import map" onClick={() => runCommand('map.import')} />
        <IconButton icon={FilePlus} label="New file" onClick={() => runCommand('file.new')} />
      </header>
      <OutlineList />
      {hasTemplate && (
        <div className="sidebar-actions">
          <Button variant="quiet" icon={Plus} onClick={() => runCommand('level.new')}>
            New level
          </Button>
          <IconButton icon={Copy} label="Duplicate level" onClick={() => runCommand('level.duplicate')} />
          <IconButton
            icon={DoorClosed}
            label="Copy door rules to other levels"
            onClick={() => runCommand('level.copyDoorRules')}
          />
        </div>
      )}
    </nav>
  );
}
