// Completion and hover for the ids that only the project knows: entities and puzzles.
import type { IdInfo } from '../../../shared/project/completion';
import { analyseNow } from '../analysis/analysis';
import { analysisWorker } from '../analysis/analysis-client';
import { fileOfModel } from '../files/files';
import { workspace } from '../state/store';
import { monaco, rangeOf } from '../text/monaco';
import { NEXT_FIELD, suggestAgain } from '../text/suggestion-keys';

const { Reference } = monaco.languages.CompletionItemKind;
const OPEN_PREREQUISITE = /"prerequisiteId"\s*:\s*("[^"]*)?$/i;

/** As character references, the user's text can be neither Markdown nor HTML. */
const asText = (text: string) => text.replaceAll(/[^\p{L}\p{N} ]/gu, (sign) => `&#${sign.codePointAt(0)};`);

function describe({ id, detail, description, glyph, colour }: IdInfo): monaco.IMarkdownString {
  const hex = colour?.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('');
  const tinted = (text: string) => (hex ? `<span style="color:#${hex};">${text}</span>` : text);
  const lines = [
    `${glyph ? tinted(`<b>${asText(glyph)}</b> `) : ''}<b>${asText(id)}</b> · ${asText(detail)}`,
    colour && `${tinted('██')} ${colour.join(', ')}`,
    description && asText(description),
  ];
  return { value: lines.filter(Boolean).join('\n\n'), supportHtml: true };
}

/** Asks the worker about a place once it has seen the text as it stands. */
async function askAt<Question extends 'idCompletions' | 'idHover'>(
  question: Question,
  model: monaco.editor.ITextModel,
  position: monaco.Position,
) {
  const [file, version] = [fileOfModel(model), model.getVersionId()];
  if (!file) return undefined;
  const place: [string, number] = [file.path, model.getOffsetAt(position)];
  await analyseNow();
  const answer = await analysisWorker.call(question, ...(place as never));
  return !model.isDisposed() && model.getVersionId() === version ? answer : undefined;
}

function prerequisiteChoices(model: monaco.editor.ITextModel, position: monaco.Position) {
  const line = model.getLineContent(position.lineNumber);
  const match = OPEN_PREREQUISITE.exec(line.slice(0, position.column - 1));
  const file = workspace().outline.puzzleFiles.find(({ path }) => path === fileOfModel(model)?.path);
  if (!match || !file) return [];
  const [typed = '', offset] = [match[1], model.getOffsetAt(position)];
  const rest = (typed && /^[^",}]*"/.exec(line.slice(position.column - 1))?.[0]) || '';
  const range = rangeOf(model, { start: offset - typed.length, end: offset + rest.length });
  const self = file.puzzles.findLast(({ span }) => span.start <= offset);
  return file.puzzles
    .filter((puzzle) => puzzle !== self && puzzle.id !== '')
    .map(({ id, name }) => {
      const insertText = JSON.stringify(id);
      return { label: { label: id, description: name }, kind: Reference, insertText, filterText: insertText, range };
    });
}

export function startIdFeatures(): void {
  monaco.languages.registerCompletionItemProvider('yaml', {
    triggerCharacters: [' ', '['],
    async provideCompletionItems(model, position, _, token) {
      const version = model.getVersionId();
      const found = await askAt('idCompletions', model, position);
      // Monaco asks no more while it waits, so keys typed meanwhile would leave their word without a list.
      if (!token.isCancellationRequested && model.getVersionId() !== version) suggestAgain(model);
      const suggestions = found?.items.map((item, rank) => ({
        label: { label: item.id, description: [item.glyph, item.detail].filter(Boolean).join('  ') },
        kind: Reference,
        insertText: item.insertText,
        documentation: describe(item),
        sortText: String(rank).padStart(6, '0'),
        range: rangeOf(model, found.span),
        command: NEXT_FIELD,
      }));
      return { suggestions: suggestions ?? [] };
    },
  });
  monaco.languages.registerHoverProvider('yaml', {
    async provideHover(model, position) {
      const found = await askAt('idHover', model, position);
      return found && { range: rangeOf(model, found.span), contents: [describe(found)] };
    },
  });
  monaco.languages.registerCompletionItemProvider('json', {
    triggerCharacters: ['"', ' '],
    provideCompletionItems: (model, position) => ({ suggestions: prerequisiteChoices(model, position) }),
  });
}
