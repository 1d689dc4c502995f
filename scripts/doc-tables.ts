// The generated parts of the manual. Each stands in its page between `<!-- generated -->` and `<!-- end -->`.
import { expectation } from '../shared/documents/schema/explain-value';
import { withCommas } from '../shared/documents/limits';
import type { DiagnosticKind } from '../shared/documents/report';
import { allowsType, resolveSchema, type Schema } from '../shared/documents/schema/schema';
import type { SourceFile } from '../shared/documents/types';
import { ALL_CODES } from '../shared/project/all-codes';
import { analyseProject } from '../shared/project/analyse-project';
import { withProofs } from '../shared/project/level-verdicts';
import { PUZZLES_SCHEMA } from '../shared/puzzles/file/puzzles-schema';
import { TEMPLATE_SCHEMA } from '../shared/templates/template-schema';

const code = (value: unknown) => `\`${String(value)}\``;
const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head: string[], rows: string[][]) =>
  [row(head), `|${'---|'.repeat(head.length)}`, ...rows.map(row)].join('\n');
const fenced = (language: string, text: string) => `\`\`\`${language}\n${text.trimEnd()}\n\`\`\``;

/** The example's first file, and what the validator really says of it. */
function exampleOf({ code: wanted, example }: DiagnosticKind): string {
  if (typeof example === 'string') return `Example: ${example}`;
  const files = Object.entries(example).map(([path, text]): SourceFile => ({ path, text, encoding: 'utf-8' }));
  const { path, text } = files[0]!;
  const { line, message, fix } = withProofs(analyseProject(files)).diagnostics.find((found) => found.code === wanted)!;
  const offer = !fix ? '' : fix.guess ? ' *(quick fix)*' : ' *(quick fix, and `--fix`)*';
  const said = `> Line ${line}: ${message.replaceAll(/[\\*<]/g, '\\$&')}${offer}`;
  // Indented, a conflict marker is not mistaken for one of this page's own.
  return `${fenced(path.endsWith('.json') ? 'json' : 'yaml', text.replace(/^<{7}/m, ' $&'))}\n\n${said}`;
}

function codeSections(): string[] {
  return Object.entries(ALL_CODES).flatMap(([heading, kinds]) => [
    `## ${heading}`,
    ...Object.values(kinds).map(
      (kind) => `### ${kind.code}\n\n**${kind.severity}.** ${kind.summary}\n\n${exampleOf(kind)}`,
    ),
  ]);
}

const resolved = (schema: Schema) => resolveSchema(TEMPLATE_SCHEMA, schema);
const blockNamed = (name: string) => TEMPLATE_SCHEMA.$defs![name]!;

/** The blocks with a table of their own, by the name of their definition. */
const BLOCKS: Record<string, string> = {
  level: 'A level',
  parameters: 'parameters',
  connectivity: 'connectivity',
  doorRules: 'door_rules',
  progression: 'progression',
  keyRule: 'keys',
  specialRoom: 'special_rooms',
  secretRooms: 'secret_rooms',
  guaranteedSpawns: 'guaranteed_spawns',
  trapRules: 'trap_rules',
  generator: 'generator',
  stairs: 'stairs',
  encounterBudget: 'encounter_budget',
};

/** Where each block's keys are listed. Those of `expect` are the metrics, which have a page. */
const TABLES: Record<string, string> = {
  ...Object.fromEntries(Object.entries(BLOCKS).map(([name, heading]) => [name, `#${heading}`])),
  expect: 'metrics.md',
};

const ownTableOf = (schema: Schema) => TABLES[(schema.items ?? schema).$ref?.replace('#/$defs/', '') ?? ''];

interface Key {
  path: string;
  schema: Schema;
  /** The link to its own table, if it has one. */
  table: string | undefined;
  /** It belongs to the game, and is not previewed. */
  isGames: boolean;
  isRequired: boolean;
}

/** Every key under a block, down to those that have a table of their own. */
function keysOf(block: Schema, prefix = '', isGames = false): Key[] {
  return Object.entries(block.properties ?? {}).flatMap(([name, written]) => {
    const schema = resolved(written);
    const key = {
      path: prefix + name,
      schema,
      table: ownTableOf(written),
      isGames: isGames || schema['x-previewed'] === false,
      isRequired: block.required?.includes(name) === true,
    };
    const inner = schema.items
      ? keysOf(resolved(schema.items), `${key.path}[].`, key.isGames)
      : keysOf(schema, `${key.path}.`, key.isGames);
    return key.table ? [key] : [key, ...inner];
  });
}

function takes(schema: Schema, link?: string): string {
  const kind = allowsType(schema, 'array') ? 'list' : allowsType(schema, 'object') ? 'block' : undefined;
  if (link) return `[${kind}](${link})`;
  if (schema.enum) return schema.enum.map(code).join(', ');
  const limit = schema['x-limit'] ? `, up to ${withCommas(schema.maximum!)}` : '';
  return kind ?? expectation(schema).replace(/^a /, '') + limit;
}

/** A key that means what one of a level's `map` does is not explained again. */
function meaningOf({ path, schema, table: link }: Key, block: string): string {
  if (link) return schema.description!.split(/(?<=\.) /)[0]!;
  const name = path.split('.').at(-1)!;
  const inMap = keysOf(blockNamed('level')).find((key) => key.path === `map.${name}`);
  const isRepeated = block !== 'level' && inMap?.schema.description === schema.description;
  return isRepeated ? "As in [a level's](#a-level) `map`." : schema.description!;
}

function blockSection([name, heading]: [string, string]): string {
  const block = blockNamed(name);
  const rows = keysOf(block).map((key) => [
    code(key.path) + (key.isRequired ? ' (required)' : ''),
    takes(key.schema, key.table),
    key.schema.default === undefined ? '' : code(key.schema.default),
    meaningOf(key, name) + (key.isGames ? ' *Not previewed.*' : ''),
  ]);
  const note = block['x-previewed'] === false ? ' *Not previewed.*' : '';
  return `## ${heading}\n\n${block.description}${note}\n\n${table(['Key', 'Takes', 'Default', 'Meaning'], rows)}`;
}

const NOT_IN_YARL = 'Ignored: it is an addition of Portcullis.';

function yarlSections(): string[] {
  const rows = Object.entries(BLOCKS)
    .flatMap(([name, heading]) => {
      const prefix = name === 'level' ? '' : `${heading}${name === 'specialRoom' ? '[]' : ''}.`;
      return keysOf(blockNamed(name), prefix).filter((key) => !key.table || name === 'level');
    })
    .filter(({ schema }) => schema['x-yarl'])
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, schema }) => [code(path), schema['x-yarl']!]);
  const additions = rows.filter(([, note]) => note === NOT_IN_YARL).map(([key]) => key);
  const differences = rows.filter(([, note]) => note !== NOT_IN_YARL);
  return [`Yarl ignores what Portcullis added: ${additions.join(', ')}.`, table(['Key', 'In Yarl'], differences)];
}

function puzzleSections(): string[] {
  return Object.entries(PUZZLES_SCHEMA.$defs!).map(([name, block]) => {
    const rows = Object.entries(block.properties!)
      .filter(([, schema]) => !schema.$ref)
      .map(([key, schema]) => [
        code(key) + (block.required?.includes(key) ? ' (required)' : ''),
        schema.type ? takes(schema) : 'anything',
        schema.default === undefined ? '' : code(schema.default),
        schema.description!,
      ]);
    const heading = name.endsWith('Data') ? name : `A ${name}`;
    return `## ${heading}\n\n${block.description}\n\n${table(['Key', 'Takes', 'Default', 'Meaning'], rows)}`;
  });
}

const SECTIONS: Record<string, () => string[]> = {
  'docs/reference/puzzle-keys.md': puzzleSections,
  'docs/reference/diagnostics.md': codeSections,
  'docs/reference/template-keys.md': () => Object.entries(BLOCKS).map(blockSection),
  'docs/yarl.md': yarlSections,
};

export const GENERATED_PAGES = Object.keys(SECTIONS);

export function withGeneratedPart(page: string, text: string): string {
  const [before, , after] = text.split(/<!-- generated -->|<!-- end -->/);
  if (after === undefined) throw new Error(`${page} has lost the markers of its generated part.`);
  return [`${before}<!-- generated -->`, ...SECTIONS[page]!(), `<!-- end -->${after}`].join('\n\n');
}
