import { innerSpan } from '../documents/nodes';
import { Report } from '../documents/report';
import type { Diagnostic } from '../documents/types';
import { withPuzzlesSpelt } from '../floor/floor-puzzles';
import type { Sketch } from '../maps/legend/apply-legend';
import { pathFrom } from '../maps/readers/map-files';
import type { PuzzleMention } from '../puzzles/file/entries';
import type { MapProblem } from '../maps/drawing/problems';
import { IdleEntries } from '../templates/checks/idle-entries';
import { reportMapProblems } from '../templates/checks/map-block';
import { checkDoorways } from '../templates/checks/map-level';
import type { IdUse } from '../templates/id-uses';
import { arrivalAt } from '../templates/key-journeys';
import { reportSpentCarriedKeys, reportUnusedKeyRules } from '../templates/key-rules';
import { checkDrawingFits } from '../templates/checks/rooms';
import type { Setting } from '../templates/checks/setting';
import type { MapSettings } from '../templates/map-settings';
import type { Gate } from '../templates/progression-settings';
import type { LevelReading } from '../templates/read-template';
import type { DoorRules, LevelSettings } from '../templates/settings';
import { knowingSwitches, switchesOnLevel } from '../templates/switches';
import type { LevelEntry, Template } from '../templates/template';
import { reportTilesetProblems } from '../templates/tileset-setting';
import { PROJECT_CODES } from './codes';
import { EntityIdChecker } from './entity-ids';
import { keysOfCampaign } from './level-keys';
import { puzzlesInFields } from './field-puzzles';
import { checkLevelConditions, checkStatesInLegends } from './link-conditions';
import { checkProgression } from './link-progression';
import { fileNameOf } from './paths';
import { pathsAmong, type KeptMap, type ProjectMaps } from './project-maps';
import { PuzzleIdChecker } from './puzzle-ids';
import { puzzleKeysOn } from './puzzle-keys';
import type { FileReading } from './read-file';

export interface Neighbours {
  catalogue?: FileReading;
  puzzles?: FileReading;
}

function withSpellings(settings: LevelSettings, spellings: Map<string, string>): LevelSettings {
  const spelt = (ids: string[]) => ids.map((id) => spellings.get(id) ?? id);
  const inRules = (rules: DoorRules) => ({ ...rules, puzzle: { ...rules.puzzle, ids: spelt(rules.puzzle.ids) } });
  const inGate = (gate: Gate): Gate => {
    const name = gate.puzzle === undefined ? 'reward_of' : 'puzzle';
    return gate[name] === undefined ? gate : { ...gate, [name]: spelt([gate[name]])[0] };
  };
  return {
    ...settings,
    progression: { ...settings.progression, gates: settings.progression.gates.map(inGate) },
    puzzles: spelt(settings.puzzles),
    door_rules: inRules(settings.door_rules),
    special_rooms: settings.special_rooms.map((room) => ({
      ...room,
      puzzles: spelt(room.puzzles),
      ...(room.door_rules && { door_rules: inRules(room.door_rules) }),
    })),
  };
}

function withErrors(entry: LevelEntry, more: readonly Diagnostic[]): LevelEntry {
  if (more.length === 0) return entry;
  const { settings: _void, errors = [], ...rest } = entry;
  return { ...rest, errors: [...errors, ...new Set(more)] };
}

const keyTagsOf = (levels: readonly LevelReading[], entries: readonly LevelEntry[]): Set<string> =>
  new Set([
    ...levels.flatMap(({ ids }) => ids.filter(({ role }) => role === 'key').map(({ id }) => id)),
    ...entries
      .flatMap(({ map, roomDrawings = [] }) => [map, ...roomDrawings])
      .flatMap((drawing) => drawing?.plan.doors.flatMap(({ keyTag }) => keyTag ?? []) ?? []),
  ]);

/** Checks a template's ids against the files beside it. */
export function linkTemplate(
  { file, levels = [], keyRules = [], switches: shared, whole, tileset, generator, sharedErrors }: FileReading,
  { catalogue, puzzles }: Neighbours,
  isYarl: boolean,
  maps: ProjectMaps,
): { template: Template; diagnostics: Diagnostic[]; dropped: number; mentions: PuzzleMention[] } {
  const report = new Report(file);
  const entityIds =
    catalogue?.catalogue && new EntityIdChecker(catalogue.catalogue, fileNameOf(catalogue.file.path), report, isYarl);
  const puzzleIds = new PuzzleIdChecker(puzzles, report);
  const puzzlesPath = puzzles?.puzzles && puzzles.file.path;
  const mentions: PuzzleMention[] = [];
  if (catalogue?.kind === 'broken') {
    const message = `${fileNameOf(catalogue.file.path)} cannot be read, so the entity ids in this file are not checked.`;
    report.add(PROJECT_CODES['ids-unchecked'], { start: 0, end: 0 }, message);
  }

  const idleEntries = new IdleEntries(levels.map(({ setting }) => setting));
  const shownProblems = new Map<MapProblem[], MapProblem[]>();
  const mapPaths = new Set<string>();
  const reported = <Plan extends Sketch>({ map, problems, asked }: KeptMap<Plan>, block: Setting, written: IdUse[]) => {
    const shown = idleEntries.worthReporting(block, problems);
    shownProblems.set(problems, shown);
    reportMapProblems(block, shown, report);
    for (const path of pathsAmong(asked)) mapPaths.add(path);
    const { span } = block.at('file');
    // One that the template spells out is reported there.
    const spell = (id: string) =>
      written.some((use) => use.role === 'puzzle' && use.id === id)
        ? puzzleIds.spellingOf(id)
        : puzzleIds.check({ role: 'puzzle', id, span, inSpecialRoom: false });
    const plan = map && withPuzzlesSpelt(map.plan, spell);
    return !plan || plan === map.plan ? map : { ...map, plan };
  };
  const mentionFields = (
    { level, name: levelName }: LevelEntry,
    block: Setting,
    settings: MapSettings,
    read: (as: MapSettings) => KeptMap,
  ) => {
    if (!puzzlesPath) return;
    const place = {
      puzzlesPath,
      file: file.path,
      span: block.at('file').span,
      role: 'level' as const,
      level,
      levelName,
    };
    for (const id of puzzlesInFields(settings, read))
      mentions.push({ ...place, id: puzzleIds.spellingOf(id), mapFile: settings.file ?? 'The map' });
  };
  const withMap = (entry: LevelEntry, { ids, setting: level }: LevelReading): LevelEntry => {
    if (!entry.settings) return entry;
    const { map, special_rooms } = entry.settings;
    if (!map && special_rooms.every((room) => !room.map)) return entry;
    const { switches } = entry;
    const roomDrawings = level.at('special_rooms').items.map((room, index) => {
      const settings = special_rooms[index]!.map;
      const drawing =
        settings && reported(maps.readRoom(file.path, knowingSwitches(settings, switches)), room.at('map'), ids);
      if (!drawing) return undefined;
      checkDrawingFits(level, room.at('map'), drawing.plan, report);
      mentionFields(entry, room.at('map'), settings, (as) => maps.readRoom(file.path, knowingSwitches(as, switches)));
      return drawing;
    });
    const reading = map && maps.read(file.path, knowingSwitches(map, switches));
    const drawn = reading && reported(reading, level.at('map'), ids);
    if (drawn) checkDoorways(level, drawn, report);
    if (map) mentionFields(entry, level.at('map'), map, (as) => maps.read(file.path, knowingSwitches(as, switches)));
    return {
      ...entry,
      ...(reading && {
        map: drawn,
        mapProblems: shownProblems.get(reading.problems),
        sketch: reading.sketch,
        artPlaces: reading.artPlaces,
      }),
      ...(roomDrawings.some(Boolean) && { roomDrawings }),
    };
  };

  const linkTileset = (setting?: Setting): { tilesetPath?: string } => {
    if (!setting?.text) return {};
    const tilesetPath = pathFrom(file.path, setting.text);
    const { problems, asked } = maps.readTileset(tilesetPath);
    reportTilesetProblems(setting, problems, report);
    for (const path of asked.keys()) mapPaths.add(path);
    return { tilesetPath };
  };

  const link = (reading: LevelReading): LevelEntry => {
    const errorsBefore = report.errors.length;
    const switches = switchesOnLevel(reading.setting.node, shared);
    const stated = switches ? { ...reading.entry, switches } : reading.entry;
    if (stated.settings) checkStatesInLegends(reading.setting, switches, report);
    const entry = report.errors.length > errorsBefore ? stated : withMap(stated, reading);
    const spellings = new Map<string, string>();
    for (const use of reading.ids) {
      if (use.role !== 'puzzle') {
        entityIds?.check(use, use.role);
        continue;
      }
      const id = puzzleIds.check(use);
      if (id !== use.id) spellings.set(use.id, id);
      if (puzzlesPath)
        mentions.push({
          puzzlesPath,
          id,
          file: file.path,
          span: innerSpan(use.node!),
          role: 'level',
          level: entry.level,
          levelName: entry.name,
        });
    }
    const { settings } = entry;
    const spelt = settings && spellings.size > 0 ? { ...entry, settings: withSpellings(settings, spellings) } : entry;
    return withErrors(spelt, report.errors.slice(errorsBefore));
  };

  if (whole && generator) checkStatesInLegends(whole, shared, report);
  const cataloguePath = catalogue?.catalogue && catalogue.file.path;
  // No floor depends on its art, so an error there stops no level.
  const linked = levels.map((reading) => {
    const entry = link(reading);
    return reading.tileset.text ? { ...entry, ...linkTileset(reading.tileset) } : entry;
  });
  const keys = keyRules.map(({ rule }) => rule);
  const isByProgram = (level: Setting) =>
    !level.at('map').isWritten && (generator !== undefined || level.at('generator').isWritten);
  const campaignKeys = keysOfCampaign(
    linked.map((entry, k) => {
      const { setting } = levels[k]!;
      return { setting, entry, isByProgram: isByProgram(setting) };
    }),
    keys,
  );
  const campaign = {
    keys,
    journeys: campaignKeys.keyJourneys,
    puzzles: puzzles?.puzzles?.puzzles ?? [],
    levels: linked,
    hasGenerator: generator !== undefined,
    byProgram: new Set(levels.flatMap(({ setting, entry }) => (isByProgram(setting) ? entry.level : []))),
  };
  const entries = linked.map((entry, k) => {
    const errorsBefore = report.errors.length;
    // What it would say may only follow from an error in `keys`.
    if (!sharedErrors?.length) checkProgression(levels[k]!.setting, entry, campaign, report);
    if (entry.settings) {
      const { setting } = levels[k]!;
      const arrival = () => arrivalAt(campaignKeys, entry.level);
      checkLevelConditions(setting, entry, { arrival, isByProgram: isByProgram(setting) }, report);
    }
    return withErrors(entry, report.errors.slice(errorsBefore));
  });
  reportSpentCarriedKeys(keyRules, report);
  // A level with errors, or from a game's own program, may have any lock.
  if (keyRules.length > 0 && !generator && entries.every((entry) => entry.settings && !entry.generator))
    reportUnusedKeyRules(keyRules, keyTagsOf(levels, entries), report);
  const template = {
    path: file.path,
    isYarl,
    levels: entries,
    ...linkTileset(tileset),
    ...campaignKeys,
    switches: shared,
    puzzleKeys: entries.flatMap(puzzleKeysOn),
    generator,
    sharedErrors,
    puzzlesPath,
    cataloguePath,
    mapPaths: [...mapPaths],
  };
  return { template, diagnostics: report.diagnostics, dropped: report.dropped, mentions };
}
