import { Dices, FileInput, Paintbrush } from 'lucide-react';
import { useState } from 'react';
import { planBlankLevel } from '../../../shared/paint/map-level';
import { MAX_SIDE } from '../../../shared/floor/floor-shape';
import { planNewLevel } from '../../../shared/templates/level-edits';
import { Field, Segmented, SelectingInput } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { FormDialog } from '../../base/ui/form-dialog';
import { openImport } from '../../features/import/import-dialog';
import { ensureTemplate, newLevelIn } from '../../features/import/target';
import { startPainting } from '../../features/paint/paint-store';
import { showView } from '../../workspace/state/store';
import { selectedTemplate, type Subject, useAddedLevel } from './added-level';

const SOURCES = [
  { value: 'generated', label: 'Generated', icon: Dices, about: 'Rooms and corridors, different for every seed.' },
  { value: 'blank', label: 'Blank map', icon: Paintbrush, about: 'One walled room, to paint on. It can grow later.' },
  { value: 'import', label: 'Import', icon: FileInput, about: 'A map from Tiled, LDtk or a text file.' },
] as const;

type Source = (typeof SOURCES)[number]['value'];

/** A wall on either side of one tile. */
const LEAST_SIDE = 3;

const isSide = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= LEAST_SIDE && Number(text) <= MAX_SIDE;

interface NewLevelDialogProps {
  subject: Subject;
  /** Says what to do once the dialog has gone, and the keyboard is free. */
  onNext: (next: () => void) => void;
  close: () => void;
}

function NewLevelDialog({ subject, onNext, close }: NewLevelDialogProps) {
  const [source, setSource] = useState<Source>('generated');
  const [size, setSize] = useState({ Width: '24', Height: '16' });
  const added = useAddedLevel(subject);
  const isMisshapen = source === 'blank' && !Object.values(size).every(isSide);
  const objection = added.objection ?? (isMisshapen ? `A side is ${LEAST_SIDE} to ${MAX_SIDE} tiles.` : undefined);

  async function submit() {
    const target = { templatePath: subject.path, level: added.level, name: added.name };
    if (source === 'import') return onNext(() => openImport({ target }));
    await ensureTemplate(subject.path);
    if (source === 'generated') return added.add(planNewLevel);
    await added.add((file, level) => planBlankLevel(file, level, Number(size.Width), Number(size.Height)));
    showView('dungeon');
    onNext(() => startPainting({ templatePath: subject.path, level: added.level }));
  }
  return (
    <FormDialog
      title={`New level in ${subject.path}`}
      action={source === 'import' ? 'Choose a map…' : 'Add level'}
      {...{ objection, submit, close }}
    >
      <Segmented label="Start from" value={source} options={SOURCES} onChange={setSource} />
      <p className="muted">{SOURCES.find(({ value }) => value === source)!.about}</p>
      {added.fields}
      {source === 'blank' && (
        <div className="level-size">
          {Object.entries(size).map(([label, text]) => (
            <Field key={label} label={label}>
              <SelectingInput
                inputMode="numeric"
                value={text}
                onChange={(event) => setSize({ ...size, [label]: event.target.value.trim() })}
              />
            </Field>
          ))}
        </div>
      )}
    </FormDialog>
  );
}

/** A folder without a template gets one. */
export async function newLevel(): Promise<void> {
  const selected = selectedTemplate();
  const subject = selected.path ? selected : { path: newLevelIn().templatePath, level: 1, levels: [] };
  let next: (() => void) | undefined;
  await showDialog((close) => <NewLevelDialog {...{ subject, close }} onNext={(then) => (next = then)} />);
  next?.();
}
