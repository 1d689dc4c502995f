// The error for what a map has and its legend lacks, with the lines that would mend it.
import { listed, shown } from '../../documents/wording';
import type { Drawing, Mark } from '../drawing/drawing';
import type { LegendAdditions } from '../drawing/problems';
import type { Findings, Spot } from './findings';
import { guessLegend } from './guess-legend';
import { DEFAULT_KEY, type Legend } from './legend';
import { mainLabel, namesOf } from './names';

const MOST_SHOWN = 30;

/** A role for each mark of which one can be guessed. The rest are ignored, each by its name. */
function additionsFor(drawing: Drawing, legend: Legend, marks: Mark[]): LegendAdditions {
  const guessed = new Map(Object.entries(guessLegend(drawing)));
  const wanted = new Set(Object.keys(legend).length === 0 ? [DEFAULT_KEY] : []);
  const ignore = new Set<string>();
  for (const mark of marks) {
    const names = namesOf(mark).filter(({ name }) => name !== DEFAULT_KEY && guessed.has(name));
    for (const { name } of names) wanted.add(name);
    if (names.length === 0) ignore.add(mainLabel(mark)!.name);
  }
  return { legend: Object.fromEntries([...guessed].filter(([name]) => wanted.has(name))), ignore: [...ignore] };
}

/** Gives their names. */
export function reportUnnamed(
  drawing: Drawing,
  legend: Legend,
  unnamed: Map<Mark, Spot>,
  findings: Findings,
): string[] {
  const marks = [...unnamed.keys()];
  const names = [...new Set(marks.map((mark) => mainLabel(mark)!.name))];
  if (names.length === 0) return names;
  const them = names.length > 1 ? 'each' : 'it';
  findings.problems.unshift({
    file: drawing.file,
    severity: 'error',
    message: `The legend does not name ${listed(names.map(shown), 'or', MOST_SHOWN)}. Give ${them} a role, or list it under ignore.`,
    tile: unnamed.get(marks[0]!)!.tile,
    additions: additionsFor(drawing, legend, marks),
  });
  return names;
}
