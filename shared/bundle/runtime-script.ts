// The script of `export --runtime`: the code of `shared/runtime/`, and the project's levels already resolved.
import type { PuzzleDefinition } from '../puzzles/definition';
import type { NamedLevel } from '../templates/level-name';
import type { FloorSpec } from '../templates/spec';
import type { Manifest } from './manifest';
import type { BundlePlan } from './plan';
import { inAscii, literalOf } from './script-literal';

export interface RuntimeLevel extends NamedLevel {
  /** Absent for a level that a game's own program makes. */
  spec?: FloorSpec;
}

export interface RuntimeProject extends Pick<Manifest, 'generatorVersions' | 'carriedKeys'> {
  levels: RuntimeLevel[];
  puzzles: PuzzleDefinition[];
  /** The export's own, so that the script refuses the floors that the export would. */
  force: boolean;
  strict: boolean;
}

function runtimeProjectOf(plan: BundlePlan, { generatorVersions, carriedKeys }: Manifest): RuntimeProject {
  return {
    generatorVersions,
    carriedKeys,
    levels: plan.levels.map(({ spec, name }) => ({ level: spec.level, name, ...(!spec.program && { spec }) })),
    puzzles: plan.puzzles,
    force: plan.settings.force,
    strict: plan.strict,
  };
}

/** Ties the script to its bundle, so that `verify` can check that without running it. */
export function runtimeHeading({ generatorVersions: { dungeon, conduit }, settings }: Manifest): string {
  return `// Portcullis runtime: levels [${settings.levels.join()}], dungeon generator ${dungeon}, conduit generator ${conduit}\n`;
}

/** `code` declares a variable of that name, which holds the exports of `shared/runtime/runtime.ts`. */
export function runtimeScript(plan: BundlePlan, manifest: Manifest, code: string): string {
  return `${runtimeHeading(manifest)}// Written by "portcullis export --runtime". Each function of portcullis takes and gives JSON text.
globalThis.portcullis = (function () {
'use strict';
${inAscii(code)}
return code.createRuntime(${literalOf(runtimeProjectOf(plan, manifest))});
})();
`;
}
