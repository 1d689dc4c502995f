// Matches files to schemas, for hover text and completion. Validation is ours alone, so Monaco's is off.
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import type { Schema } from '../../../shared/documents/schema/schema';
import { withHoverNotes } from '../../../shared/documents/schema/schema-hover';
import { fileNameOf } from '../../../shared/project/paths';
import type { FileKind } from '../../../shared/project/types';
import { allFiles, fileOfModel } from '../files/files';
import { watch, workspace } from '../state/store';
import type { monaco } from '../text/monaco';
import { startYamlGrammar } from '../text/yaml-grammar';
import { startYamlHover } from './yaml-hover';
import { startYamlTyping } from './yaml-typing';

const SCHEMAS = import.meta.glob<Schema>(
  '../../../config/schemas/{level-templates,puzzles,portcullis,conduit-board}.schema.json',
  {
    eager: true,
    import: 'default',
  },
);
const schemaUri = (fileName: string, isYarl: boolean) => `portcullis:/${isYarl ? 'yarl/' : ''}${fileName}`;
const HOVER_SCHEMAS = Object.entries(SCHEMAS).flatMap(([source, schema]) =>
  [false, true].map((isYarl) => ({
    uri: schemaUri(fileNameOf(source), isYarl),
    // A title would head every hover.
    schema: { ...withHoverNotes(schema, isYarl), title: undefined },
  })),
);
const SCHEMA_NAMES: Partial<Record<FileKind, string>> = {
  template: 'level-templates',
  puzzles: 'puzzles',
  pins: 'portcullis',
  board: 'conduit-board',
};

/** Half-typed text has no kind, and needs completion most: it keeps its last schema, or its language's usual one. */
const lastSchema = new Map<string, string | undefined>();

function schemaNameOf(path: string, language: string): string | undefined {
  const kind = workspace().outline.kinds.get(path) ?? 'other';
  if (kind !== 'broken' && kind !== 'other') lastSchema.set(path, SCHEMA_NAMES[kind]);
  return lastSchema.has(path) ? lastSchema.get(path) : SCHEMA_NAMES[language === 'json' ? 'puzzles' : 'template'];
}

function schemaOf(model: monaco.editor.ITextModel): Schema | undefined {
  const file = fileOfModel(model);
  const name = file && schemaNameOf(file.path, model.getLanguageId());
  const isYarl = workspace().outline.templates.some((template) => template.path === file?.path && template.isYarl);
  return HOVER_SCHEMAS.find(({ uri }) => uri === schemaUri(`${name}.schema.json`, isYarl))?.schema;
}

function jsonSchemas() {
  const files = allFiles().filter(({ buffer }) => buffer.model.getLanguageId() === 'json');
  return HOVER_SCHEMAS.flatMap(({ uri, schema }) => {
    const fileMatch = files
      .filter(({ buffer }) => schemaOf(buffer.model) === schema)
      .map(({ buffer }) => `**/${buffer.uriFolder}/*`);
    return fileMatch.length > 0 ? [{ uri, fileMatch, schema }] : [];
  });
}

export function startSchemas(): void {
  startYamlGrammar();
  startYamlTyping(schemaOf);
  startYamlHover(schemaOf);
  jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false, colors: false });

  let matched = '';
  const matchSchemas = () => {
    const schemas = jsonSchemas();
    const matches = JSON.stringify(schemas.map(({ uri, fileMatch }) => [uri, fileMatch]));
    // Each update restarts the language's worker.
    if (matches === matched) return;
    matched = matches;
    jsonDefaults.setDiagnosticsOptions({ validate: false, enableSchemaRequest: false, schemas });
  };
  watch((state) => state.outline.kinds, matchSchemas);
  watch((state) => state.outline.templates.map(({ isYarl }) => isYarl).join(), matchSchemas);
  matchSchemas();
}
