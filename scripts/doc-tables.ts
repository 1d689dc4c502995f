// The generated parts of the manual. Each stands in its page between `<!-- generated -->` and `<!-- end -->`.
import { groupBy } from '../shared/documents/group-by';
import { expectation } from '../shared/documents/schema/explain-value';
import { withCommas } from '../shared/documents/limits';
import { allowsType, resolveSchema, type Schema } from '../shared/documents/schema/schema';
import { listed } from '../shared/documents/wording';
import { ALL_CODES } from '../shared/project/all-codes';
import { PUZZLES_SCHEMA } from '../shared/puzzles/file/puzzles-schema';
import { TEMPLATE_SCHEMA } from '../shared/templates/template-schema';

const code = (value: unknown) => `\`${String(value)}\``;
const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head: string[], rows: string[][]) =>
  [row(head), `|${'---|'.repeat(head.length)}`, ...rows.map(row)].join('\n');

function codeSections(): string[] {
  return Object.entries(ALL_CODES).map(([heading, kinds]) => {
    const rows = Object.values(kinds).map((kind) => [code(kind.code), kind.severity, kind.summary]);
    return `## ${heading}\n\n${table(['Code', 'Severity', 'Meaning'], rows)}`;
  });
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
  isRequired: boolean;
}

/** Every key under a block, down to those that have a table of their own. */
function keysOf(block: Schema, prefix = ''): Key[] {
  return Object.entries(block.properties ?? {}).flatMap(([name, written]) => {
    const schema = resolved(written);
    const key = {
      path: prefix + name,
      schema,
      table: ownTableOf(written),
      isRequired: block.required?.includes(name) === true,
    };
    const inner = schema.items ? keysOf(resolved(schema.items), `${key.path}[].`) : keysOf(schema, `${key.path}.`);
    return key.table ? [key] : [key, ...inner];
  });
}

function takes(schema: Schema, link?: string): string {
  const kind = allowsType(schema, 'array') ? 'list' : allowsType(schema, 'object') ? 'block' : undefined;
  if (link) return `[${kind}](${link})`;
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema['x-condition']) return '[condition](../conditions.md)';
  const limit = schema['x-limit'] ? `, up to ${withCommas(schema.maximum!)}` : '';
  const orText = Array.isArray(schema.type) && allowsType(schema, 'string') && !schema['x-expected'] ? ' or text' : '';
  const plain = expectation(schema)
    .replace(/^a /, '')
    .replace(/ such as .*/, '');
  return plain === 'text' ? plain : (kind ?? plain + limit) + orText;
}

const HEAD = ['Key', 'Takes', 'Default', 'Meaning'];
const gamesNote = (schema: Schema) => (schema['x-previewed'] === false ? ' *Not previewed.*' : '');

const rowOf = ({ path, schema, table: link, isRequired }: Key, note = ''): string[] => [
  code(path) + (isRequired ? ' (required)' : ''),
  schema.type || schema.enum || link ? takes(schema, link) : 'anything',
  schema.default === undefined ? '' : code(schema.default),
  (link ? schema.description!.split(/(?<=\.) /)[0]! : schema.description!) + note,
];

/** Each key that says just what one of a level does is only named. */
function blockSection([name, heading]: [string, string]): string {
  const block = blockNamed(name);
  const meaningOf = ({ path, schema }: Key) => `${path.split('.').at(-1)} ${schema.description}`;
  const ofLevel = new Set(name === 'level' ? [] : keysOf(blockNamed('level')).map(meaningOf));
  const keys = groupBy(keysOf(block), (key) => ofLevel.has(meaningOf(key)));
  const rows = keys.get(false)!.map((key) => rowOf(key, gamesNote(key.schema)));
  const repeated = keys.get(true)?.map(({ path }) => code(path));
  const also = repeated ? `\n\nIt also takes ${listed(repeated)}, described under [A level](#a-level).` : '';
  return `## ${heading}\n\n${block.description}${gamesNote(block)}\n\n${table(HEAD, rows)}${also}`;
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
  return [
    `Yarl ignores what Portcullis added, such as ${additions.join(', ')}.`,
    table(['Key', 'In Yarl'], differences),
  ];
}

function puzzleSections(): string[] {
  return Object.entries(PUZZLES_SCHEMA.$defs!).map(([name, block]) => {
    const rows = Object.entries(block.properties!)
      .filter(([, schema]) => !schema.$ref)
      .map(([path, schema]) => rowOf({ path, schema, table: undefined, isRequired: !!block.required?.includes(path) }));
    const heading = name.endsWith('Data') ? name : `A ${name}`;
    return `## ${heading}\n\n${block.description}\n\n${table(HEAD, rows)}`;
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
