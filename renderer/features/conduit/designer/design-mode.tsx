import { WandSparkles } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { MOST_ENTRIES, partsOfDesign, type BoardDesign } from '../../../../shared/conduit/design';
import { planDesign } from '../../../../shared/conduit/designer/design-file';
import { isCell, isSameLine, lineAt, type Spot } from '../../../../shared/conduit/designer/spots';
import { applyStroke, resized, type DesignTool } from '../../../../shared/conduit/designer/strokes';
import { isSameValue } from '../../../../shared/documents/values';
import { counted } from '../../../../shared/documents/wording';
import { boundTo } from '../../../../shared/key-press';
import { fileNameOf } from '../../../../shared/project/paths';
import { runCommand, useCommands } from '../../../base/commands/registry';
import { Button } from '../../../base/ui/controls';
import { notify } from '../../../base/ui/notices';
import { Banner, Section } from '../../../base/ui/surfaces';
import { editFile, versionOf } from '../../../workspace/editing/edits';
import { openTab } from '../../../workspace/state/tabs';
import { HintList } from '../hint-list';
import { ModeLayout, type ModeProps } from '../mode-layout';
import { useSavePicture } from '../save-picture';
import { DesignCanvas } from './design-canvas';
import { SizeFields } from './size-fields';
import { TOOL_KEYS, ToolPicker } from './tool-picker';
import { askJudge, judgeWorker, useVerdict } from './use-verdict';
import { VerdictCard } from './verdict-card';
import './designer.css';

const ADD_HINTS = 'conduit.fewest-hints';

export function DesignMode({
  path,
  design,
  active,
  litHint,
  onLightHint,
}: Omit<ModeProps, 'board'> & { path: string; design: BoardDesign }) {
  const [tool, setTool] = useState<DesignTool>('pipe');
  const [hinting, setHinting] = useState<BoardDesign>();
  const easel = useRef<HTMLDivElement>(null);
  const { value: verdict, last, error } = useVerdict(design);
  useSavePicture(active, fileNameOf(path).replace(/\.json$/i, ''), partsOfDesign(design));

  function write(next: BoardDesign) {
    if (!isSameValue(next, design)) editFile(path, (file) => planDesign(file, next));
  }
  function draw(used: DesignTool, spots: Spot[]) {
    const next = applyStroke(design, used, spots);
    const line = lineAt(design, spots.at(-1)!);
    const wantsEntry = line && (used === 'entry' || (used === 'pipe' && spots.some((spot) => isCell(design, spot))));
    if (wantsEntry && next.entries.length === MOST_ENTRIES && !next.entries.some((entry) => isSameLine(entry, line))) {
      notify('info', `A board has ${MOST_ENTRIES} entries at most. Erase one first.`);
    }
    write(next);
  }
  async function addFewestHints() {
    const version = versionOf(path);
    setHinting(design);
    // The button is about to go.
    easel.current?.querySelector<HTMLElement>('[role=application]')?.focus();
    // A later stroke may stop the search, and makes its answer useless anyway.
    const added = await askJudge(() => judgeWorker.call('fewestHints', design))
      .catch((failure: unknown) => (versionOf(path) === version ? Promise.reject(failure as Error) : undefined))
      .finally(() => setHinting(undefined));
    if (!added || versionOf(path) !== version) return;
    write({ ...design, hints: [...design.hints, ...added.hints] });
    const claim = added.isFewest
      ? 'the fewest that will do'
      : 'each of them needed, though another choice may be smaller';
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
  ]);
  const chooseByKey = (event: KeyboardEvent) => setTool(boundTo(event, TOOL_KEYS) ?? tool);

  const controls = (
    <>
      <ToolPicker tool={tool} active={active} setTool={setTool} onKeyDown={chooseByKey} />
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
      <div ref={easel} className="conduit-easel" onKeyDown={chooseByKey}>
        <DesignCanvas
          design={design}
          tool={tool}
          scene={scene}
          onStroke={draw}
          // Undo works on the text that is in front.
          onFocus={() => openTab(path)}
        />
      </div>
    </ModeLayout>
  );
}
