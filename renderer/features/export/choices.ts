import * as v from 'valibot';
import { formatsAmong } from '../../../shared/bundle/formats/formats';
import { refuseDaily, refuseFloorCount, refuseSeeds } from '../../../shared/bundle/limits';
import type { BundleRequest, ExportRequest } from '../../../shared/host/host';
import { readQuery } from '../../../shared/query/parse';

export type ExportTarget = ExportRequest['target'];

/** The dialog's fields, remembered from one export to the next. Numbers stay as typed. */
export const CHOICES = v.object({
  /** Those left out, so that a level written later goes in by itself. */
  skippedLevels: v.array(v.number()),
  /** The same for each template, by its path. Without it, `skippedLevels` is that of the template first offered. */
  skippedByTemplate: v.optional(v.record(v.string(), v.array(v.number()))),
  seeds: v.picklist(['range', 'pinned']),
  firstSeed: v.string(),
  lastSeed: v.string(),
  where: v.optional(v.string()),
  withDaily: v.boolean(),
  firstDate: v.string(),
  days: v.string(),
  /** Absent until they are changed. */
  formats: v.optional(v.array(v.string())),
  runtime: v.optional(v.boolean()),
  strict: v.optional(v.boolean()),
  asFolder: v.optional(v.boolean()),
  size: v.number(),
  difficulty: v.picklist(['easy', 'medium', 'hard']),
});

export type Choices = v.InferOutput<typeof CHOICES>;

export interface FieldsProps {
  choices: Choices;
  change: (part: Partial<Choices>) => void;
}

export const firstChoices = (today: string): Choices => ({
  skippedLevels: [],
  seeds: 'range',
  firstSeed: '1',
  lastSeed: '1',
  withDaily: false,
  firstDate: today,
  days: '30',
  size: 7,
  difficulty: 'easy',
});

export interface LevelChoice {
  level: number;
  name?: string;
  summary: string;
  pins: number;
}

export interface BundleDraft {
  request: BundleRequest;
  floors: number;
  /** Why it cannot be sent yet. */
  problem: string | undefined;
}

const typedNumber = (text: string) => (/^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN);

export const canExport = ({ pins }: LevelChoice, { seeds }: Choices): boolean => seeds === 'range' || pins > 0;

export function draftBundle(
  templatePath: string,
  offered: LevelChoice[],
  choices: Choices,
  force: boolean,
): BundleDraft {
  const levels = offered.filter((level) => canExport(level, choices) && !choices.skippedLevels.includes(level.level));
  const range = { from: typedNumber(choices.firstSeed), to: typedNumber(choices.lastSeed) };
  const seeds = choices.seeds === 'pinned' ? 'pinned' : range;
  const daily = choices.withDaily ? { from: choices.firstDate, days: typedNumber(choices.days) } : undefined;
  const floors = levels.reduce((count, { pins }) => count + (seeds === 'pinned' ? pins : range.to - range.from + 1), 0);
  const formats = formatsAmong(choices.formats).map(([name]) => name);
  const where = choices.where?.trim() || undefined;
  const noLevel = offered.some((level) => canExport(level, choices))
    ? 'Choose at least one level.'
    : `${templatePath} has no ${seeds === 'pinned' ? 'pinned seeds. Pin some in the Seeds view' : 'levels'}.`;
  return {
    request: {
      target: 'bundle',
      templatePath,
      levels: levels.map(({ level }) => level),
      seeds,
      daily,
      force,
      strict: choices.strict,
      formats,
      runtime: choices.runtime,
      where,
    },
    floors,
    problem:
      refuseSeeds(seeds) ??
      readQuery(where ?? '').error?.message ??
      refuseDaily(daily) ??
      (levels.length === 0 ? noLevel : refuseFloorCount(floors)),
  };
}
