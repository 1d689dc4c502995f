import { Check, Paintbrush } from 'lucide-react';
import { useState } from 'react';
import type { FloorData } from '../../../shared/floor/floor-data';
import { planMapLevel } from '../../../shared/paint/map-level';
import { specialRoomLabels } from '../../../shared/templates/room-labels';
import { levelTitle } from '../../../shared/templates/level-name';
import { useCommands } from '../../base/commands/registry';
import { Button, Field } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { FormDialog } from '../../base/ui/form-dialog';
import { attempt } from '../../base/ui/notices';
import { PopoverButton } from '../../base/ui/surfaces';
import { analyseNow } from '../../workspace/analysis/analysis';
import { editInTurn } from '../../workspace/editing/edits';
import { isSelected, selectLevel } from '../../workspace/editing/selection';
import type { LevelDetail } from '../../workspace/state/outline';
import { workspace } from '../../workspace/state/store';
import { type Canvas, canvasesOf, startPainting, stopPainting, useOpenCanvas } from './paint-store';

interface PaintButtonProps {
  level: LevelDetail;
  /** The floor on show, if it is this level's as the text stands. */
  floor?: FloorData;
  /** In a world, the area on show, which painting begins in. */
  area?: string;
  active: boolean;
}

/** The way into painting and out of it: straight in where there is one map, and by a choice where there are more. */
export function PaintButton({ level, floor, area, active }: PaintButtonProps) {
  const isPainting = useOpenCanvas(level) !== undefined;
  const canvases = canvasesOf(level);
  const roomLabels = specialRoomLabels(level.spec?.settings.special_rooms ?? []);
  const labelOf = ({ room }: Canvas) =>
    room === undefined ? 'Paint' : `Paint ${roomLabels[room] ?? `room ${room + 1}`}`;
  const paint = (canvas: Canvas) => (isSelected(level) ? startPainting(canvas, area) : attempt(paintOnceShown()));
  const choices = canvases.map((canvas) => ({ label: labelOf(canvas), run: () => paint(canvas) }));
  if (floor?.level === level.level && !canvases.some(({ room }) => room === undefined)) {
    choices.push({ label: 'Edit as a map…', run: () => void editAsMap(level, floor) });
  }
  const offered = isPainting ? [{ label: 'Stop painting', run: stopPainting }] : choices;
  useCommands(
    offered.map(({ label, run }, index) => ({
      id: `paint.${index}`,
      title: `Dungeon: ${label}`,
      when: () => active,
      run,
    })),
  );

  if (offered.length > 1) {
    return (
      <PopoverButton label="Paint" icon={Paintbrush} iconOnly>
        {offered.map(({ label, run }) => (
          <Button key={label} onClick={run}>
            {label}
          </Button>
        ))}
      </PopoverButton>
    );
  }
  const [{ label, run } = { label: 'Paint' }] = offered;
  return (
    <Button icon={isPainting ? Check : Paintbrush} title={label} aria-label={label} disabled={!run} onClick={run}>
      {isPainting ? 'Done' : <span className="paint-label">{label}</span>}
    </Button>
  );
}

/** For a press that comes between choosing a level and its arrival. */
async function paintOnceShown(): Promise<void> {
  await analyseNow();
  const { level } = workspace();
  const [only, ...others] = level ? canvasesOf(level) : [];
  if (only && others.length === 0) startPainting(only);
}

/** Painting starts once the dialog has gone, since until then the canvas cannot take the keyboard. */
async function editAsMap(level: LevelDetail, floor: FloorData): Promise<void> {
  let canvas: Canvas | undefined;
  const onWritten = (written: Canvas) => (canvas = written);
  await showDialog((close) => <EditAsMapDialog {...{ level, floor, onWritten, close }} />);
  if (canvas) startPainting(canvas);
}

interface EditAsMapDialogProps {
  level: LevelDetail;
  floor: FloorData;
  onWritten: (canvas: Canvas) => void;
  close: () => void;
}

function EditAsMapDialog({ level, floor, onWritten, close }: EditAsMapDialogProps) {
  const { templatePath } = level;
  const levels = workspace().outline.templates.find(({ path }) => path === templatePath)?.levels ?? [];
  const added = Math.max(level.level, ...levels.map((entry) => entry.level)) + 1;
  const [into, setInto] = useState(level.level);
  async function write() {
    await editInTurn(templatePath, (file) => planMapLevel(file, floor, into));
    await analyseNow();
    selectLevel(templatePath, into);
    onWritten({ templatePath, level: into });
  }
  return (
    <FormDialog title={`Edit seed ${floor.seed} as a map`} action="Write the map" submit={write} close={close}>
      <p className="muted">
        The floor goes into the text as rows and a legend, with all that is on it, and is then the same for every seed.
        One undo takes it back.
      </p>
      <Field label="Write it into">
        <select className="input" data-autofocus value={into} onChange={(event) => setInto(Number(event.target.value))}>
          <option value={level.level}>{levelTitle(level)}, whose settings stay as comments</option>
          <option value={added}>A new level {added}</option>
        </select>
      </Field>
    </FormDialog>
  );
}
