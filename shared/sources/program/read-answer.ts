import * as v from 'valibot';
import { shaped } from '../../documents/shape';
import type { Switches } from '../../floor/floor-data';
import { readFloor } from '../../floor/read-floor';
import { InputError } from '../../input-error';
import { findDoorwaysOn } from '../../maps/legend/find-doorways';
import type { MapOptions } from '../../maps/legend/legend';
import { readMap, type DrawnMap } from '../../maps/read-map';
import { readText } from '../../maps/readers/read-text';
import type { GeneratorSettings } from '../../templates/generator-block';

const TEXT_MAP = v.object({ rows: v.union([v.array(v.string()), v.string()], 'a list of rows') });

function readRows(answer: unknown, options: MapOptions): DrawnMap {
  const { rows } = shaped(TEXT_MAP, answer);
  const { map, problems } = readMap(() => readText('rows', rows), options);
  if (map) return map;
  const { line, column, message } = problems.find(({ severity }) => severity === 'error')!;
  throw new InputError(line === undefined ? message : `Row ${line}, column ${column ?? 1}: ${message}`);
}

/** `line` is a JSON object. Throws an `InputError` that says what is wrong with it, or what the program reported. */
export function readAnswer(line: string, options: GeneratorSettings, switches?: Switches): DrawnMap {
  const answer = JSON.parse(line) as Record<string, unknown>;
  const { error, tiles, rows, diagonal } = answer;
  if (error) throw new InputError(typeof error === 'string' ? error : JSON.stringify(error));
  if (!tiles && rows) return readRows(answer, { ...options, switches });
  if (!tiles) throw new InputError(`An answer has tiles, rows or error, and this one has none: ${line.slice(0, 200)}`);
  const plan = readFloor({ ...answer, generatorVersion: undefined, diagonal: diagonal ?? options.diagonal }, switches);
  return { plan, doorways: options.doorways === 'auto' ? findDoorwaysOn(plan) : [] };
}
