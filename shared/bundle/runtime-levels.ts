// What is said of a level that `runtime.js` cannot make: at the export, and again to a game that asks for it.
import { levelTitle, type NamedLevel } from '../templates/level-name';
import type { FloorSpec } from '../templates/spec';
import { RUNTIME_PATH } from './manifest';

export const whyNoProgram = (level: NamedLevel): string =>
  `${levelTitle(level)} is made by the game's own program, which ${RUNTIME_PATH} cannot run. ` +
  "Ask that program for its floors, or read those in the bundle's dungeons folder.";

export const runtimeWarnings = (levels: { spec: FloorSpec; name?: string }[]): string[] =>
  levels.flatMap(({ spec, name }) => (spec.program ? whyNoProgram({ level: spec.level, name }) : []));
