import validate from '../../config/schemas/level-templates.schema.json?validator';
import { MAX_LISTED } from '../documents/limits';
import {
  entriesOf,
  entrySpan,
  itemsOf,
  nodeAt,
  writtenSpan,
  type DocumentNode,
  type Entry,
  type MapNode,
} from '../documents/nodes';
import { oncePerEntry } from '../documents/once-per-entry';
import type { ParsedDocument } from '../documents/parse/parse-document';
import type { Report } from '../documents/report';
import { checkSchema } from '../documents/schema/check-schema';
import { schemaAt } from '../documents/schema/schema';
import type { Diagnostic } from '../documents/types';
import type { Switches } from '../floor/floor-data';
import { checkConditions } from './checks/conditions';
import { checkDoorsAndTraps } from './checks/doors-and-traps';
import { readExpectations } from './checks/expect';
import { checkMap } from './checks/map-block';
import { checkMapLevel } from './checks/map-level';
import { checkMapSizeCarriedOver, checkOtherBlocks } from './checks/other-blocks';
import { Setting } from './checks/setting';
import { checkRooms } from './checks/rooms';
import { checkSizes } from './checks/sizes';
import { checkSpawns } from './checks/spawns';
import { checkGenerator, GENERATOR_KEY, readGenerator, type GeneratorSettings } from './generator-block';
import { collectIdUses, type IdUse } from './id-uses';
import { readKeyRules, type WrittenKeyRule } from './key-rules';
import { readLevelNumber, reportStrayLevels, strayLevels } from './level-keys';
import { readLevelName } from './level-name';
import { resolveLevel } from './resolve-level';
import { checkSwitches, readSwitches } from './switches';
import type { LevelEntry } from './template';
import { LEVELS_KEY, settingSchema, TEMPLATE_SCHEMA } from './template-schema';
import { TILESET_KEY } from './tileset-setting';
import { writtenSettings, type WrittenSettings } from './written-settings';

/** A level as its own file gives it, before its ids are checked against the files beside it. */
export interface LevelReading {
  entry: LevelEntry;
  ids: IdUse[];
  /** Where it is written. */
  setting: Setting;
  tileset: Setting;
  /** Worked out when asked for, which is for one level at a time. */
  written: () => WrittenSettings;
}

export interface TemplateReading {
  levels: LevelReading[];
  keyRules: WrittenKeyRule[];
  switches?: Switches;
  /** The whole template, for the blocks beside the levels. */
  whole?: Setting;
  /** The one beside the levels. */
  tileset?: Setting;
  generator?: GeneratorSettings;
  /** Even one with errors, for which `generator` is absent. */
  hasGenerator?: boolean;
  sharedErrors?: Diagnostic[];
}

/** To add a check, add its function here and its code to `codes.ts`. */
const LEVEL_CHECKS = [
  checkSizes,
  checkRooms,
  checkDoorsAndTraps,
  checkSpawns,
  checkOtherBlocks,
  checkMap,
  checkMapLevel,
  checkGenerator,
  checkConditions,
];
/** The blocks at the top of the file whose errors do not touch every level. */
const UNSHARED_BLOCKS = [LEVELS_KEY, TILESET_KEY, 'version'];
const FORMAT = { schema: TEMPLATE_SCHEMA, validate };

function checkLevel(level: number, entry: Entry, report: Report) {
  const errorsBefore = report.errors.length;
  const value = checkSchema(entry.value, FORMAT, report, { at: [LEVELS_KEY, level], entry });
  const setting = new Setting(String(level), entry.value, settingSchema([])!, entry);
  for (const check of LEVEL_CHECKS) check(setting, report);
  const ids = collectIdUses(setting, report);
  const [name, expect] = [readLevelName(setting), readExpectations(setting, report)];
  const isSound = report.errors.length === errorsBefore;
  const outcome = isSound && { settings: resolveLevel(value), generator: readGenerator(setting, value) };
  const about = { ...(name && { name }), ...(expect.length > 0 && { expect }) };
  return { setting, ids, tileset: setting.at(TILESET_KEY), outcome, about };
}

const checkOnce = oncePerEntry<ReturnType<typeof checkLevel>>();

type RepeatFinder = (entry: Pick<Entry, 'value'> & Partial<Entry>) => Diagnostic[];

class TemplateReader {
  constructor(
    private readonly parsed: ParsedDocument,
    private readonly report: Report,
    private readonly sharedErrors: readonly Diagnostic[],
    private readonly repeatsIn: RepeatFinder,
  ) {}

  read(levels: DocumentNode): LevelReading[] {
    const byNumber = new Map<number, LevelReading>();
    for (const entry of entriesOf(levels)) {
      const errorsBefore = this.report.errors.length;
      const level = readLevelNumber(entry, levels, this.report);
      if (level === undefined) continue;
      const reading = this.readLevel(level, entry, errorsBefore);
      // A quoted "2" beside a plain 2 leaves the plain one as the level.
      if (!byNumber.has(level) || entry.key === level) byNumber.set(level, reading);
    }
    const later = [...byNumber].filter(([level]) => level > 1).map(([, { setting }]) => setting);
    if (byNumber.has(1)) checkMapSizeCarriedOver(byNumber.get(1)!.setting, later, this.report);
    return [...byNumber.values()].sort((a, b) => a.entry.span.start - b.entry.span.start);
  }

  private readLevel(level: number, entry: Entry, errorsBefore: number): LevelReading {
    const { parsed, report } = this;
    const { outcome, about, ...checked } = checkOnce(entry, report, () => checkLevel(level, entry, report));
    const errors = [...new Set([...this.sharedErrors, ...this.repeatsIn(entry), ...report.errors.slice(errorsBefore)])];
    return {
      ...checked,
      entry: { level, ...about, span: entrySpan(entry), ...(errors.length > 0 ? { errors } : outcome) },
      // A level that is flooded with errors shows no settings, and the places of them all could fill the heap.
      written: () => (errors.length > MAX_LISTED ? {} : writtenSettings(entry, parsed)),
    };
  }
}

/** Finds the parser's errors for repeated keys. It follows aliases and merge keys, to reach each user of a shared block. */
function repeatFinder({ errors }: ParsedDocument): RepeatFinder {
  const repeats = new Map(errors.filter(({ code }) => code === 'duplicate-key').map((one) => [one.span.start, one]));
  const repeatsIn: RepeatFinder = ({ keyNode, value }) => {
    const own = keyNode && repeats.get(writtenSpan(keyNode).start);
    const children = !value.flawed
      ? []
      : value.kind === 'map'
        ? value.written
        : itemsOf(value).map((item) => ({ value: item }));
    return [...(own ? [own] : []), ...children.flatMap(repeatsIn)];
  };
  return repeatsIn;
}

/** Checks what stands beside the levels. An error there touches them all, even where an alias has put it elsewhere. */
function checkSharedBlocks(whole: Setting, root: MapNode, report: Report, repeatsIn: RepeatFinder) {
  const isShared = ({ key }: Entry) => !UNSHARED_BLOCKS.includes(String(key));
  const check = (entries: Entry[]) => checkSchema({ ...root, entries }, FORMAT, report, { shallow: [LEVELS_KEY] });
  check(root.entries.filter((entry) => !isShared(entry)));
  const errorsBefore = report.errors.length;
  const value = check(root.entries.filter(isShared));
  checkGenerator(whole, report);
  checkSwitches(whole, report);
  checkConditions(whole, report);
  const rules = root.entries.filter((entry) => isShared(entry) && schemaAt(TEMPLATE_SCHEMA, [entry.key]));
  return { value, errors: [...new Set([...rules.flatMap(repeatsIn), ...report.errors.slice(errorsBefore)])] };
}

export const isTemplate = (root: DocumentNode): boolean =>
  nodeAt(root, LEVELS_KEY) !== undefined || strayLevels(root) !== undefined;

/** The levels in the order of the text. An error costs only the levels that it touches. */
export function readTemplate(parsed: ParsedDocument, report: Report): TemplateReading {
  const root = parsed.root as MapNode;
  const stray = strayLevels(root);
  if (stray) {
    reportStrayLevels(stray, report);
    return { levels: [], keyRules: [] };
  }
  const unindented = entriesOf(root).filter(({ key }) => typeof key === 'number');
  for (const entry of unindented) reportStrayLevels(entry, report);
  const named = { ...root, entries: root.entries.filter(({ key }) => typeof key !== 'number') };
  const whole = new Setting('', named, TEMPLATE_SCHEMA);
  const repeatsIn = repeatFinder(parsed);
  const { value, errors: sharedErrors } = checkSharedBlocks(whole, named, report, repeatsIn);
  const levels = new TemplateReader(parsed, report, sharedErrors, repeatsIn).read(nodeAt(root, LEVELS_KEY)!);
  const generator = sharedErrors.length > 0 ? undefined : readGenerator(whole, value);
  return {
    levels,
    keyRules: readKeyRules(root),
    switches: readSwitches(root),
    whole,
    tileset: whole.at(TILESET_KEY),
    generator,
    hasGenerator: whole.at(GENERATOR_KEY).isWritten,
    sharedErrors,
  };
}
