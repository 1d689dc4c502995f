import { useState } from 'react';
import { planCopyDoorRules, planDuplicateLevel } from '../../../shared/templates/level-edits';
import { levelPhrase, levelTitle } from '../../../shared/templates/level-name';
import { planLevelName } from '../../../shared/templates/name-edits';
import { Checkbox } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { FormDialog } from '../../base/ui/form-dialog';
import { notify } from '../../base/ui/notices';
import { editInTurn } from '../../workspace/editing/edits';
import { selectedLevel } from '../../workspace/state/level-titles';
import { NameField, selectedTemplate, type Subject, useAddedLevel } from './added-level';

function DuplicateDialog({ subject, close }: { subject: Subject; close: () => void }) {
  const { objection, fields, add } = useAddedLevel(subject);
  const submit = () => add((file, to) => planDuplicateLevel(file, subject.level, to));
  const title = `Duplicate ${levelPhrase(selectedLevel(subject.level))}`;
  return (
    <FormDialog action="Add level" {...{ title, objection, submit, close }}>
      {fields}
    </FormDialog>
  );
}

function RenameDialog({ subject: { path, level }, close }: { subject: Subject; close: () => void }) {
  const [name, setName] = useState(() => selectedLevel(level).name ?? '');
  const rename = () => editInTurn(path, (file) => planLevelName(file, level, name));
  return (
    <FormDialog title={`Rename level ${level}`} action="Rename" submit={rename} close={close}>
      <NameField name={name} onChange={setName} isFirst />
    </FormDialog>
  );
}

function CopyRulesDialog({ subject: { path, level, levels }, close }: { subject: Subject; close: () => void }) {
  const others = levels.filter((other) => other !== level);
  const [chosen, setChosen] = useState<number[]>([]);
  const copy = async () => {
    await editInTurn(path, (file) => planCopyDoorRules(file, level, chosen));
    notify('good', `Copied level ${level}'s door rules to ${chosen.length} level${chosen.length > 1 ? 's' : ''}.`);
  };
  let objection = chosen.length === 0 ? '' : undefined;
  if (others.length === 0) objection = `${path} has no other level.`;
  return (
    <FormDialog title={`Copy level ${level}'s door rules`} action="Copy" {...{ objection, close }} submit={copy}>
      <p className="muted">They replace the door rules of the levels that you choose. One undo takes it all back.</p>
      <Checkbox checked={chosen.length === others.length} onChange={(all) => setChosen(all ? others : [])}>
        All other levels
      </Checkbox>
      <div className="level-choices">
        {others.map((other) => (
          <Checkbox
            key={other}
            checked={chosen.includes(other)}
            onChange={(on) => setChosen(on ? [...chosen, other] : chosen.filter((one) => one !== other))}
          >
            {levelTitle(selectedLevel(other))}
          </Checkbox>
        ))}
      </div>
    </FormDialog>
  );
}

export function renameLevel(): Promise<void> {
  const subject = selectedTemplate();
  return showDialog((close) => <RenameDialog subject={subject} close={close} />);
}

export function duplicateLevel(): Promise<void> {
  const subject = selectedTemplate();
  return showDialog((close) => <DuplicateDialog subject={subject} close={close} />);
}

export function copyDoorRules(): Promise<void> {
  const subject = selectedTemplate();
  return showDialog((close) => <CopyRulesDialog subject={subject} close={close} />);
}
