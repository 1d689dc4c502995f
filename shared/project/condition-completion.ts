// Completion and hover inside a condition, even while the template does not parse.
import { lineEnd, lineStart } from '../documents/lines';
import type { DocumentNode } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import type { SourceFile, Span, ValuePath } from '../documents/types';
import { contextAt } from '../documents/typing/cursor-context';
import { shapesAt } from '../documents/typing/schema-shapes';
import type { Switches } from '../floor/floor-data';
import { ENTITY_KINDS, namesGivenBy, statesOf } from '../floor/mechanics/things';
import type { Sketch } from '../maps/legend/apply-legend';
import { fieldNamedBy } from '../maps/legend/settings';
import type { QueryCompletion } from '../query/complete';
import { completeCondition, stateCompletions, switchDetail, type Vocabulary } from '../query/complete-condition';
import { tokenise, unquoted } from '../query/tokens';
import { legendBlocksOf } from '../templates/checks/conditions';
import { gatesOf } from '../templates/checks/gates';
import { legendValuesOf } from '../templates/checks/map-block';
import { Setting } from '../templates/checks/setting';
import { readKeyRules } from '../templates/key-rules';
import { readMapBlock } from '../templates/map-settings';
import { knowingSwitches, readSwitches, switchesOnLevel } from '../templates/switches';
import { LEVELS_KEY, TEMPLATE_SCHEMA } from '../templates/template-schema';
import { namesPlacedBy } from './link-conditions';
import { ProjectMaps, type MapCache } from './project-maps';
import type { Project } from './types';

interface Parsed {
  file: SourceFile;
  root: DocumentNode | undefined;
}

/** The template with a sound word for the half-typed value or, if it is still broken, without that line. */
function mended(file: SourceFile, { start, end }: Span): Parsed {
  const replacing = (from: number, to: number, word: string): Parsed => {
    const patched = { ...file, text: file.text.slice(0, from) + word + file.text.slice(to) };
    return { file: patched, root: parseDocument(patched).root };
  };
  const withWord = replacing(start, end, 'anything');
  return withWord.root ? withWord : replacing(lineStart(file.text, start), lineEnd(file.text, start), '');
}

/** Keeps the maps of the last level asked about, since every keystroke asks. */
const lastMaps: MapCache = new Map();

/** The project has no maps for a level with an error, and a half-typed condition is one. */
function drawingsIn(project: Project, file: SourceFile, scope: Setting, switches?: Switches): (Sketch | undefined)[] {
  const maps = new ProjectMaps(project.files, lastMaps);
  const drawings = legendBlocksOf(scope).map(({ name, node }) => {
    const block = name === 'map' && node && readMapBlock(file, node, { isRoom: node !== scope.at('map').node });
    if (!block || block.report.errors.length > 0) return undefined;
    const { map, sketch } = maps.read(file.path, knowingSwitches(block.settings, switches));
    return map?.plan ?? sketch;
  });
  maps.forgetUnused();
  return drawings;
}

const settingAt = (root: DocumentNode | undefined, path: ValuePath): Setting | undefined =>
  path.reduce<Setting | undefined>(
    (outer, step) => (outer?.node?.kind === 'list' ? outer.items[Number(step)] : outer?.at(String(step))),
    new Setting('', root, TEMPLATE_SCHEMA),
  );

function vocabularyAt(project: Project, { file, root }: Parsed, [top, number]: ValuePath): Vocabulary {
  const scope = settingAt(root, top === LEVELS_KEY ? [top, number!] : [])!;
  const levels = project.templates.find((template) => template.path === file.path)?.levels;
  const entry = levels?.find(({ level }) => String(level) === String(number)) ?? {
    level: 0,
    span: { start: 0, end: 0 },
  };
  const blocks = legendBlocksOf(scope);
  const plans = entry.settings
    ? [entry.map?.plan ?? entry.sketch, ...(entry.roomDrawings ?? []).map((room) => room?.plan)]
    : drawingsIn(project, file, scope, switchesOnLevel(scope.node, readSwitches(root)));
  const inLegends = blocks
    .flatMap((block) => legendValuesOf(block.at('legend')))
    .flatMap((value) => {
      const kind = ENTITY_KINDS.find((one) => value.at(one).text !== undefined);
      return kind ? { kind, type: value.at(kind).text!, grants: value.at('grants').text } : [];
    });
  const things = [...inLegends, ...plans.flatMap((plan) => plan?.entities ?? [])];

  const names = new Map<string, string>();
  const add = (name: string, detail: string) => names.has(name) || fieldNamedBy(name) || names.set(name, detail);
  for (const thing of things) {
    for (const name of namesGivenBy(thing)) add(name, name === thing.type ? thing.kind : `granted by ${thing.type}`);
  }
  for (const name of top === LEVELS_KEY ? namesPlacedBy(scope, entry) : []) add(name, 'placed on this level');
  for (const { rule } of root ? readKeyRules(root) : []) if (rule.carried) add(rule.tag, 'carried key');

  const declared = [
    readSwitches(root),
    ...plans.map((plan) => plan?.switches),
    ...blocks.map(({ node }) => readSwitches(node)),
  ];
  const switches = Object.fromEntries(declared.flatMap((some) => Object.entries(some ?? {})));
  const standing = things.flatMap(({ kind, type }) => (kind === 'switch' && !fieldNamedBy(type) ? type : []));
  const ofGates = top === LEVELS_KEY ? gatesOf(scope).flatMap((gate) => gate.at('switch').text ?? []) : [];
  const all = [...standing, ...ofGates, ...Object.keys(switches)];
  return { names, switches: new Map(all.map((name) => [name, statesOf({ switches }, name)])) };
}

function placeAt(project: Project, path: string, offset: number) {
  const file = project.files.find((candidate) => candidate.path === path);
  const context = file && contextAt(file.text, offset);
  if (!file || !context?.value || context.isAlias) return undefined;
  const { value, span } = context;
  const isCondition = shapesAt(TEMPLATE_SCHEMA, value, context).some((shape) => shape['x-condition']);
  if (!isCondition && !(value.at(-1) === 'sets' && value.includes('legend'))) return undefined;
  const parsed = mended(file, span);
  return {
    span,
    text: file.text.slice(span.start, span.end),
    quote: context.isQuoted ? file.text[span.start - 1] : undefined,
    vocabulary: vocabularyAt(project, parsed, value),
    /** For `sets`, the switch beside it. */
    sets: isCondition ? undefined : (settingAt(parsed.root, value.slice(0, -1))?.at('switch').text ?? ''),
  };
}

/** A quoted name must not end YAML's own quotes, nor be taken for them. */
function safeInYaml(word: string, quote: string | undefined, isFirst: boolean): string {
  if (!word.startsWith('"')) return word;
  if (quote === '"') return JSON.stringify(word).slice(1, -1);
  return quote ? word.replaceAll("'", "''") : isFirst ? `(${word})` : word;
}

export function conditionCompletionsAt(
  project: Project,
  path: string,
  offset: number,
): { span: Span; options: QueryCompletion[] } | undefined {
  const place = placeAt(project, path, offset);
  if (!place) return undefined;
  const { text, quote, vocabulary, sets } = place;
  if (sets !== undefined)
    return { span: place.span, options: stateCompletions(sets, vocabulary.switches.get(sets) ?? []) };
  const { start } = place.span;
  const { span, options } = completeCondition(text, offset - start, vocabulary);
  return {
    span: { start: start + span.start, end: start + span.end },
    options: options.map((option) => ({ ...option, text: safeInYaml(option.text, quote, span.start === 0) })),
  };
}

/** What the name or the state at `offset` stands for, if the level has it. */
export function conditionHoverAt(project: Project, path: string, offset: number) {
  const place = placeAt(project, path, offset);
  if (!place || place.sets !== undefined) return undefined;
  const { names, switches } = place.vocabulary;
  const tokens = tokenise(place.text);
  const at = tokens.findIndex(
    ({ start, end }) => start <= offset - place.span.start && offset - place.span.start < end,
  );
  const token = tokens[at];
  if (!token) return undefined;
  const id = unquoted(token);
  const owner = tokens[at - 1]?.kind === 'comparator' && tokens[at - 2] ? unquoted(tokens[at - 2]!) : undefined;
  const states = switches.get(owner ?? id);
  const detail =
    owner === undefined
      ? states
        ? switchDetail(states)
        : names.get(id)
      : stateCompletions(owner, states ?? [])[states?.indexOf(id) ?? -1]?.detail;
  const span = { start: place.span.start + token.start, end: place.span.start + token.end };
  return detail === undefined ? undefined : { id, detail, span };
}
