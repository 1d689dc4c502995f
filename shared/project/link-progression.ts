// The checks of a level's progression that depend on other levels, on `keys` and on the puzzles.
import type { Report } from '../documents/report';
import { shown } from '../documents/wording';
import { foldCase } from '../puzzles/definition';
import type { PuzzleEntry } from '../puzzles/file/entries';
import { checkGates } from '../templates/checks/gates';
import { checkKeySupply } from '../templates/checks/key-supply';
import { checkRequire } from '../templates/checks/require';
import type { Setting } from '../templates/checks/setting';
import { journeysInto, type KeyJourney } from '../templates/key-journeys';
import { levelAmong, levelPhrase, type NamedLevel } from '../templates/level-name';
import { drawingsOf, switchesOf } from '../templates/level-supply';
import { PROGRESSION_CODES } from '../templates/progression-codes';
import type { KeyRule } from '../templates/settings';
import type { LevelEntry } from '../templates/template';
import { checkPuzzleCopies } from './puzzle-copies';
import { indexPuzzles } from './puzzle-ids';

interface Campaign {
  keys: readonly KeyRule[];
  journeys: readonly KeyJourney[];
  puzzles: PuzzleEntry[];
  levels: readonly NamedLevel[];
  /** A game's own program makes the levels that say nothing else. */
  hasGenerator: boolean;
  /** The levels that such a program makes. */
  byProgram: ReadonlySet<number>;
}

export function checkProgression(
  level: Setting,
  entry: LevelEntry,
  { keys, journeys, puzzles, levels, hasGenerator, byProgram }: Campaign,
  report: Report,
): void {
  const prerequisitesOf = (id: string): string[] => {
    const chain = new Set([foldCase(id)]);
    for (const link of chain) {
      const before = indexPuzzles(puzzles).get(link)?.definition?.prerequisiteId;
      if (before !== undefined) chain.add(foldCase(before));
    }
    return [...chain].slice(1);
  };
  const isConsumed = (tag: string) => keys.some((rule) => rule.tag === tag && rule.consumed);
  const phraseOf = (number: number) => levelPhrase(levelAmong(levels, number));
  const carriedFrom = (tag: string) => {
    const gainedOn = journeysInto(journeys, entry.level).find((one) => one.tag === tag)?.gainedOn;
    return gainedOn === undefined ? undefined : phraseOf(gainedOn);
  };

  const isGenerated = !hasGenerator && !level.at('generator').isWritten && !level.at('map').isWritten;
  const drawn = { map: entry.map, drawings: drawingsOf(entry), switches: switchesOf(entry) };
  checkGates(level, { isConsumed, carriedFrom, prerequisitesOf, isGenerated, ...drawn }, report);
  checkKeySupply(level, entry, journeys, phraseOf, report);
  for (const { tag, gainedOn, neededOn } of journeysInto(journeys, entry.level)) {
    if (!byProgram.has(gainedOn!) || !neededOn.some((need) => need.level === entry.level)) continue;
    const assumption = `This level's verdict assumes ${shown(tag)} from a gate of ${phraseOf(gainedOn!)}`;
    const message = `${assumption}, which your generator makes. check and export prove that gate.`;
    report.add(PROGRESSION_CODES['gate-on-trust'], level.span, message);
  }
  checkPuzzleCopies(level, entry, prerequisitesOf, report);
  checkRequire(level, isGenerated, report);
}
