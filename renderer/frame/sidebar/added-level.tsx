// What the dialogs that add a level share: its number, its name and the one edit that writes both.
import { useState } from 'react';
import type { SourceFile, TextEdit } from '../../../shared/documents/types';
import { LONGEST_NAME, thenName } from '../../../shared/templates/name-edits';
import { Field, SelectingInput } from '../../base/ui/controls';
import { analyseNow } from '../../workspace/analysis/analysis';
import { editInTurn } from '../../workspace/editing/edits';
import { showViewFor } from '../../workspace/editing/file-actions';
import { selectLevel } from '../../workspace/editing/selection';
import { workspace } from '../../workspace/state/store';

export interface Subject {
  path: string;
  level: number;
  levels: number[];
}

export function selectedTemplate(): Subject {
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

export function NameField({
  name,
  onChange,
  isFirst,
}: {
  name: string;
  onChange: (name: string) => void;
  isFirst?: true;
}) {
  return (
    <Field label="Name">
      <SelectingInput
        placeholder="None"
        maxLength={LONGEST_NAME}
        data-autofocus={isFirst}
        value={name}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

export function useAddedLevel(subject: Subject) {
  const [text, setText] = useState(() => String(nextFreeLevel(subject)));
  const [name, setName] = useState('');
  const level = Number(text);
  let objection: string | undefined;
  if (!/^[1-9]\d{0,8}$/.test(text)) objection = text && 'A level is a whole number from 1.';
  else if (subject.levels.includes(level)) objection = `${subject.path} already has a level ${level}.`;

  const add = async (plan: (file: SourceFile, level: number) => TextEdit[]) => {
    await editInTurn(subject.path, (file) => thenName(file, plan(file, level), level, name));
    await analyseNow();
    showViewFor('level');
    selectLevel(subject.path, level);
  };
  const fields = (
    <>
      <Field label="Level number">
        <SelectingInput
          inputMode="numeric"
          data-autofocus
          value={text}
          onChange={(event) => setText(event.target.value.trim())}
        />
      </Field>
      <NameField name={name} onChange={setName} />
    </>
  );
  return { level, name, objection, fields, add };
}
