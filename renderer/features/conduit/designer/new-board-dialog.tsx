import { useState } from 'react';
import type { ConduitDescriptor } from '../../../../shared/conduit/descriptor';
import { blankDesign, designOf } from '../../../../shared/conduit/design';
import { newBoardText } from '../../../../shared/conduit/designer/design-file';
import { pathFrom } from '../../../../shared/maps/readers/map-files';
import { fileNameOf } from '../../../../shared/project/paths';
import { Field, Segmented, SelectingInput } from '../../../base/ui/controls';
import { showDialog } from '../../../base/ui/dialog-stack';
import { FormDialog } from '../../../base/ui/form-dialog';
import { analyseNow } from '../../../workspace/analysis/analysis';
import { createFile, fileAt } from '../../../workspace/files/files';
import { workspace } from '../../../workspace/state/store';
import { openBoardFile } from '../board-choice';
import { SizeFields } from './size-fields';

interface NewBoard {
  /** A generated board to offer as the start. */
  shown?: ConduitDescriptor;
  /** Called with the new file, before it is opened. */
  onMade?: (path: string) => void;
}

function besidePuzzles(name: string): string {
  const { puzzlesPath, templatePath } = workspace().selection;
  return pathFrom(puzzlesPath ?? templatePath ?? '', /\.json$/i.test(name) ? name : `${name}.json`);
}

function freeName(): string {
  let number = 1;
  while (fileAt(besidePuzzles(`board-${number}`))) number++;
  return `board-${number}.json`;
}

function NewBoardDialog({ shown, onMade, close }: NewBoard & { close: () => void }) {
  const [name, setName] = useState(freeName);
  const [start, setStart] = useState<'blank' | 'shown'>('blank');
  const [size, setSize] = useState({ width: 5, height: 5 });
  async function create() {
    const path = besidePuzzles(name.trim());
    const design = shown && start === 'shown' ? designOf(shown) : blankDesign(size.width, size.height);
    await createFile(path, newBoardText(fileNameOf(path).replace(/\.json$/i, ''), design));
    await analyseNow();
    onMade?.(path);
    openBoardFile(path);
  }
  return (
    <FormDialog
      title="Design a board"
      action="Create"
      objection={name.trim() ? undefined : ''}
      submit={create}
      close={close}
    >
      <Field label="File name">
        <SelectingInput data-autofocus value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      {shown && (
        <Segmented
          label="Start from"
          value={start}
          options={[
            { value: 'blank', label: 'An empty board' },
            { value: 'shown', label: 'The board in view' },
          ]}
          onChange={setStart}
        />
      )}
      {start === 'blank' && <SizeFields size={size} onChange={setSize} />}
    </FormDialog>
  );
}

export async function designNewBoard(options: NewBoard = {}): Promise<void> {
  await showDialog((close) => <NewBoardDialog {...options} close={close} />);
}
