import { useState } from 'react';
import { openFile } from '../../workspace/editing/file-actions';
import { focusEditor } from '../../workspace/editing/main-editor';
import { Field, Segmented, SelectingInput } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { analyseNow } from '../../workspace/analysis/analysis';
import { createFile, fileAt } from '../../workspace/files/files';
import { workspace } from '../../workspace/state/store';
import { FormDialog } from '../../base/ui/form-dialog';

const FIRST_PUZZLE = {
  id: 'first-riddle',
  name: 'The first riddle',
  description: 'Words are cut into the lintel.',
  type: 'Riddle',
  riddleData: { question: 'What is raised to let friends in?', acceptedAnswers: ['portcullis'] },
};

const KINDS = {
  template: {
    stem: 'levels',
    extensions: ['.yaml', '.yml'],
    text: 'version: "1.0"\n\nlevel_overrides:\n  1:\n    door_rules:\n      spawn_ratio: 0.5\n',
  },
  puzzles: {
    stem: 'puzzles',
    extensions: ['.json'],
    text: `${JSON.stringify({ puzzles: [FIRST_PUZZLE] }, null, 2)}\n`,
  },
};
type Kind = keyof typeof KINDS;

function freeName(kind: Kind): string {
  const { stem, extensions } = KINDS[kind];
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ''}${extensions[0]}`;
    if (!fileAt(name)) return name;
  }
}

function NewFileDialog({ close }: { close: () => void }) {
  const [kind, setKind] = useState<Kind>(() => (workspace().view === 'puzzles' ? 'puzzles' : 'template'));
  const [typed, setTyped] = useState<string>();
  const [suggested] = useState(() => ({ template: freeName('template'), puzzles: freeName('puzzles') }));
  const name = (typed ?? suggested[kind]).trim();
  const { extensions, text } = KINDS[kind];
  const path = extensions.some((extension) => name.toLowerCase().endsWith(extension)) ? name : name + extensions[0];

  const create = async () => {
    await createFile(path, text);
    await analyseNow();
    openFile(path);
  };
  return (
    <FormDialog title="New file" action="Create" objection={name ? undefined : ''} submit={create} close={close}>
      <Segmented
        label="Kind of file"
        value={kind}
        options={[
          { value: 'template', label: 'Level template' },
          { value: 'puzzles', label: 'Puzzles' },
        ]}
        onChange={setKind}
      />
      <Field label="Name">
        <SelectingInput
          data-autofocus
          value={typed ?? suggested[kind]}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}

export async function newFile(): Promise<void> {
  const before = workspace().activePath;
  await showDialog((close) => <NewFileDialog close={close} />);
  if (workspace().activePath !== before) focusEditor();
}
