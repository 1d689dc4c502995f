import { Eraser, Lightbulb, LogIn, Pin, Spline, WandSparkles, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type KeyboardEvent } from 'react';
import { partsOfDesign, type BoardDesign } from '../../../../shared/conduit/design';
import { planDesign } from '../../../../shared/conduit/designer/design-file';
import type { Spot } from '../../../../shared/conduit/designer/spots';
import { applyStroke, DESIGN_TOOLS, resized, type DesignTool } from '../../../../shared/conduit/designer/strokes';
import { isSameValue } from '../../../../shared/documents/edit/plan-change';
import { capitalised, counted } from '../../../../shared/documents/wording';
import { boundTo } from '../../../../shared/key-press';
import { fileNameOf } from '../../../../shared/project/paths';
import { runCommand, useCommands } from '../../../base/commands/registry';
import { moveWithArrows } from '../../../base/ui/arrow-keys';
import { Button } from '../../../base/ui/controls';
import { notify } from '../../../base/ui/notices';
import { Banner, Section } from '../../../base/ui/surfaces';
import { editFile, versionOf } from '../../../workspace/editing/edits';
import { holdPreview } from '../../../workspace/editing/selection';
import { watch, workspace } from '../../../workspace/state/store';
import { openTab } from '../../../workspace/state/tabs';
import { HintList } from '../hint-list';
import { ModeLayout, type ModeProps } from '../mode-layout';
import { useSavePicture } from '../save-picture';
import { DesignCanvas } from './design-canvas';
import { SizeFields } from './size-fields';
import { askJudge, judgeWorker, useVerdict } from './use-verdict';
import { VerdictCard } from './verdict-card';
import './designer.css';

const ADD_HINTS = 'conduit.fewest-hints';

const TOOLS: Record<DesignTool, { icon: LucideIcon; key: string; help: string }> = {
  pipe: { icon: Spline, key: 'p', help: 'Drag to lay a pipe. Cross the frame to make an entry.' },
  erase: { icon: Eraser, key: 'e', help: 'Drag along a pipe to cut it, or click to clear. The right button always erases.' },
  entry: { icon: LogIn, key: 'n', help: 'Click beyond the frame. Click an exit to make it the source. Three at most.' },
  prefill: { icon: Pin, key: 'f', help: 'Click a piece to fix it in place, or to free it.' },
  hint: { icon: Lightbulb, key: 'h', help: 'Click a piece, or beyond the frame. Drag for a pair. Repeat for the next hint.' },
};
const TOOL_KEYS = Object.fromEntries(DESIGN_TOOLS.map((tool) => [TOOLS[tool].key, tool]));

/** An unfinished board is an error, and Problems would open over it. The hold lasts while its text is in front. */
function useStillWindow(path: string, active: boolean): void {
  useEffect(() => {
    if (!active) return undefined;
    let release: (() => void) | undefined;
    const follow = (activePath: string | undefined) => {
      const held = release;
      release = activePath === path ? (held ?? holdPreview()) : undefined;
      if (!release) held?.();
    };
    follow(workspace().activePath);
    const stop = watch((state) => state.activePath, follow);
    return () => {
      stop();
      release?.();
    };
  }, [path, active]);
}

export function DesignMode({ path, design, active, litHint, onLightHint }: Omit<ModeProps, 'board'> & { path: string; design: BoardDesign }) {
  const [tool, setTool] = useState<DesignTool>('pipe');
  const [hinting, setHinting] = useState<BoardDesign>();
  const { value: verdict, last, error } = useVerdict(design);
  useStillWindow(path, active);
  useSavePicture(active, fileNameOf(path).replace(/\.json$/i, ''), partsOfDesign(design));

  function write(next: BoardDesign) {
    if (!isSameValue(next, design)) editFile(path, (file) => planDesign(file, next));
  }
  async function addFewestHints() {
    const version = versionOf(path);
    setHinting(design);
    // A later stroke may stop the search, and makes its answer useless anyway.
    const added = await askJudge(() => judgeWorker.call('fewestHints', design))
      .catch((failure: unknown) => (versionOf(path) === version ? Promise.reject(failure as Error) : undefined))
      .finally(() => setHinting(undefined));
    if (!added || versionOf(path) !== version) return;
    write({ ...design, hints: [...design.hints, ...added.hints] });
    const claim = added.isFewest ? 'the fewest that will do' : 'each of them needed, though another choice may be smaller';
    notify('good', `Added ${counted(added.hints.length, 'hint')}, ${claim}.`);
  }

  const needsHints = (one: typeof verdict) => one?.kind === 'ambiguous' || one?.kind === 'undecided';
  const isThinking = (!verdict && !error) || hinting === design;
  useCommands([
    {
      id: ADD_HINTS,
      title: 'Conduit: Add the fewest hints that make the board unique',
      when: () => active && needsHints(verdict) && !isThinking,
      run: addFewestHints,
    },
    ...DESIGN_TOOLS.map((name) => ({
      id: `conduit.tool-${name}`,
      title: `Conduit: ${capitalised(name)} tool`,
      keyHint: TOOLS[name].key.toUpperCase(),
      when: () => active,
      run: () => setTool(name),
    })),
  ]);
  const chooseByKey = (event: KeyboardEvent) => setTool(boundTo(event, TOOL_KEYS) ?? tool);

  const controls = (
    <>
      <div className="conduit-tools" role="radiogroup" aria-label="Tool" onKeyDown={moveWithArrows('[role=radio]', 'row')}>
        {DESIGN_TOOLS.map((name) => (
          <Button
            key={name}
            variant="quiet"
            role="radio"
            icon={TOOLS[name].icon}
            title={`${capitalised(name)} (${TOOLS[name].key.toUpperCase()})`}
            aria-checked={name === tool}
            tabIndex={name === tool ? 0 : -1}
            onClick={() => setTool(name)}
            onKeyDown={chooseByKey}
          >
            {capitalised(name)}
          </Button>
        ))}
      </div>
      <p className="conduit-tool-help muted">{TOOLS[tool].help}</p>
      <VerdictCard verdict={last} isThinking={isThinking}>
        {needsHints(last) && (
          <Button icon={WandSparkles} onClick={() => runCommand(ADD_HINTS)}>
            Add the fewest hints
          </Button>
        )}
      </VerdictCard>
    </>
  );
  const notes = (
    <>
      <Section title="Size">
        <SizeFields size={design} onChange={({ width, height }) => write(resized(design, width, height))} />
      </Section>
      <HintList hints={design.hints} onLight={onLightHint} />
    </>
  );
  const scene = {
    litHints: litHint === undefined ? [] : [litHint],
    marked: verdict && 'cells' in verdict ? verdict.cells : undefined,
    otherMasks: verdict?.kind === 'ambiguous' ? verdict.other : undefined,
  };
  return (
    <ModeLayout controls={controls} notes={notes}>
      {error && <Banner tone="error">{error}</Banner>}
      <div className="conduit-easel" onKeyDown={chooseByKey}>
        <DesignCanvas
          design={design}
          tool={tool}
          scene={scene}
          onStroke={(used: DesignTool, spots: Spot[]) => write(applyStroke(design, used, spots))}
          // Undo works on the text that is in front.
          onFocus={() => openTab(path)}
        />
      </div>
    </ModeLayout>
  );
}
