import { useState } from 'react';
import type { SourceFile, TextEdit } from '../../../shared/documents/types';
import { planCopyDoorRules, planDuplicateLevel, planNewLevel } from '../../../shared/templates/level-edits';
import { applyEdits } from '../../../shared/documents/edit/edits';
import { editBetween } from '../../../shared/documents/edit/plan-change';
import { levelPhrase, levelTitle } from '../../../shared/templates/level-name';
import { LONGEST_NAME, planLevelName } from '../../../shared/templates/name-edits';
import { showViewFor } from '../../workspace/editing/file-actions';
import { Checkbox, Field } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { notify } from '../../base/ui/notices';
import { analyseNow } from '../../workspace/analysis/analysis';
import { editFile } from '../../workspace/editing/edits';
import { selectLevel } from '../../workspace/editing/selection';
import { workspace } from '../../workspace/state/store';
import { FormDialog } from '../../base/ui/form-dialog';
import { selectedLevel } from '../../workspace/state/level-titles';

interface Subject {
  path: string;
  level: number;
  levels: number[];
}

function selectedTemplate(): Subject {
  const { selection, outline } = workspace();
  const template = outline.templates.find(({ path }) => path === selection.templatePath);
  const levels = [...new Set(template?.levels.map(({ level }) => level))];
  return { path: template?.path ?? '', level: selection.level, levels };
}

function nextFreeLevel({ level, levels }: Subject): number {
  const taken = new Set(levels);
  let free = level;
  while (taken.has(free)) free++;
  return free;
}

function NameField({ name, onChange, isFirst }: { name: string; onChange: (name: string) => void; isFirst?: true }) {
  return (
    <Field label="Name">
      <input
        className="input"
        placeholder="None"
        maxLength={LONGEST_NAME}
        data-autofocus={isFirst}
        value={name}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

/** The edits and the new level's name as one, so that one undo takes back both. */
function thenName(file: SourceFile, edits: TextEdit[], level: number, name: string): TextEdit[] {
  const added = { ...file, text: applyEdits(file.text, edits) };
  const naming = planLevelName(added, level, name);
  return naming.length === 0 ? edits : [editBetween(file.text, applyEdits(added.text, naming))];
}

interface AddLevelProps {
  title: string;
  subject: Subject;
  plan: (file: SourceFile, level: number) => TextEdit[];
  close: () => void;
}

function AddLevelDialog({ title, subject, plan, close }: AddLevelProps) {
  const [text, setText] = useState(() => String(nextFreeLevel(subject)));
  const [name, setName] = useState('');
  const level = Number(text);
  let objection: string | undefined;
  if (!/^[1-9]\d{0,8}$/.test(text)) objection = text && 'A level is a whole number from 1.';
  else if (subject.levels.includes(level)) objection = `${subject.path} already has a level ${level}.`;

  const add = async () => {
    editFile(subject.path, (file) => thenName(file, plan(file, level), level, name));
    await analyseNow();
    showViewFor('level');
    selectLevel(subject.path, level);
  };
  return (
    <FormDialog title={title} action="Add level" objection={objection} submit={add} close={close}>
      <Field label="Level number">
        <input
          className="input"
          inputMode="numeric"
          data-autofocus
          value={text}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setText(event.target.value.trim())}
        />
      </Field>
      <NameField name={name} onChange={setName} />
    </FormDialog>
  );
}

function RenameDialog({ subject: { path, level }, close }: { subject: Subject; close: () => void }) {
  const [name, setName] = useState(() => selectedLevel(level).name ?? '');
  const rename = async () => editFile(path, (file) => planLevelName(file, level, name));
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
    editFile(path, (file) => planCopyDoorRules(file, level, chosen));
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

export function newLevel(): Promise<void> {
  const subject = selectedTemplate();
  return showDialog((close) => (
    <AddLevelDialog title={`New level in ${subject.path}`} subject={subject} plan={planNewLevel} close={close} />
  ));
}

export function renameLevel(): Promise<void> {
  const subject = selectedTemplate();
  return showDialog((close) => <RenameDialog subject={subject} close={close} />);
}

export function duplicateLevel(): Promise<void> {
  const subject = selectedTemplate();
  const plan = (file: SourceFile, to: number) => planDuplicateLevel(file, subject.level, to);
  return showDialog((close) => (
    <AddLevelDialog
      title={`Duplicate ${levelPhrase(selectedLevel(subject.level))}`}
      subject={subject}
      plan={plan}
      close={close}
    />
  ));
}

export function copyDoorRules(): Promise<void> {
  const subject = selectedTemplate();
  return showDialog((close) => <CopyRulesDialog subject={subject} close={close} />);
}
