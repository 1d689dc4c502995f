// What the preview worker does.
import type { FloorData } from '../../../../shared/floor/floor-data';
import { type Blocker, describeBlockers } from '../../../../shared/floor/text/blockers';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { generateLayout, type Layout, layoutKey } from '../../../../shared/dungeon/generate';
import type { FloorInsight } from '../../../../shared/dungeon/insight';
import { floorFor } from '../../../../shared/sources/source';
import type { SourcedFloor } from '../../../../shared/sources/sourced-floor';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import { boundedCache } from '../../../../shared/picture/raster/bounded-cache';
import type { Looks } from '../../../../shared/picture/floor/looks';
import { floorPng, type FloorPictureOptions } from '../../../../shared/picture/floor/render-floor';
import { type Terrain, usedArea } from '../../../../shared/picture/floor/terrain';
import type { Standing } from '../../../base/ui/verdict-badge';
import { askProgram } from '../../../base/workers/serve';
import { comparedSpec } from './compared-spec';
import { type DoorChange, doorChanges, keepsMostRooms } from './door-changes';
import { keptTerrainOf, sameTerrain } from './same-terrain';

export interface JudgedFloor {
  floor: FloorData;
  insight: FloorInsight;
  /** Empty unless the floor is softlocked. */
  blockers: Blocker[];
}

export interface ExplainedFloor extends JudgedFloor {
  /** Absent for a world, whose ground is made an area at a time. */
  terrain?: Terrain;
  area: Rectangle;
  /** Against the saved file, when it was given. */
  changes?: DoorChange[];
  /** Set in place of `changes` when the saved file gives other rooms. */
  roomsMoved?: boolean;
}

/** A change of door rules reuses the layout of each attempt, and the saved file may need others. */
const [smallLayouts, largeLayouts] = [boundedCache<Layout>(128), boundedCache<Layout>(4)];
const SMALL_TILES = 128 * 128;

function layoutFor(spec: FloorSpec, seed: string): Layout {
  const { map_width, map_height } = spec.settings.parameters;
  const layouts = map_width * map_height > SMALL_TILES ? largeLayouts : smallLayouts;
  return layouts(JSON.stringify([spec.level, seed, layoutKey(spec)]), () => generateLayout(spec, seed));
}

const SUPPLIES = { layoutFor, askProgram };

const compare = (saved: FloorData, floor: FloorData) =>
  keepsMostRooms(saved, floor) ? { changes: doorChanges(saved, floor) } : { roomsMoved: true };

function judged(made: SourcedFloor): JudgedFloor {
  const [floor, insight] = [made.data(), made.insight()];
  return { floor, insight, blockers: describeBlockers(floor, insight.blockedBy) };
}

export function explained(made: SourcedFloor, saved?: FloorData): ExplainedFloor {
  const { floor, ...findings } = judged(made);
  return {
    floor,
    ...findings,
    terrain: floor.areas ? undefined : keptTerrainOf(floor),
    area: usedArea(floor),
    ...(saved && compare(saved, floor)),
  };
}

/** The floor that `prove` made last, and the same level as it was saved. */
let proved: { made: SourcedFloor; saved: () => Promise<FloorData | undefined> } | undefined;

const savedFloors = boundedCache<Promise<FloorData | undefined>>(1);

async function savedFloor(spec: FloorSpec | undefined, seed: string): Promise<FloorData | undefined> {
  if (!spec) return undefined;
  // The edit may be what mends a program that fails on the saved file.
  const make = () =>
    floorFor(spec, seed, SUPPLIES).then(
      (made) => made.data(),
      () => undefined,
    );
  return spec.program ? make() : savedFloors(JSON.stringify([spec, seed]), make);
}

/** A floor whose `terrain` is left out if the window holds that one already. */
export type SentFloor = ExplainedFloor & { terrainId?: number };

let sent: { id: number; terrain: Terrain } | undefined;

async function explain(
  spec: FloorSpec,
  seed: string,
  savedSpec?: FloorSpec,
  heldTerrainId?: number,
): Promise<SentFloor> {
  const { terrain, ...floor } = explained(await floorFor(spec, seed, SUPPLIES), await savedFloor(savedSpec, seed));
  if (!terrain) return floor;
  // Numbered by the clock, since the window's terrain may be from an earlier worker.
  if (!sent || !sameTerrain(sent.terrain, terrain)) sent = { id: Math.max(Date.now(), (sent?.id ?? 0) + 1), terrain };
  return { ...floor, terrainId: sent.id, terrain: sent.id === heldTerrainId ? undefined : terrain };
}

export const previewApi = {
  /** The first half of `explain`. On a large world the verdict is known long before all is explained. */
  async prove(spec: FloorSpec, seed: string, savedSpec?: FloorSpec): Promise<Standing> {
    const made = await floorFor(spec, seed, SUPPLIES);
    proved = { made, saved: () => savedFloor(savedSpec, seed) };
    return { verdict: made.verdict, unmet: made.unmet !== undefined };
  },

  async explainProved(): Promise<ExplainedFloor> {
    const { made, saved } = proved!;
    proved = undefined;
    return explained(made, await saved());
  },

  explain,

  /** For the spec that is about to be sent to `port`, unless it is a world's, which takes two steps. */
  async explainComing(port: MessagePort, seed: string, saved?: FloorSpec, heldTerrainId?: number) {
    const spec = await new Promise<FloorSpec | undefined>((resolve) => {
      port.addEventListener('message', ({ data }) => resolve(data));
      port.start();
    });
    port.close();
    if (!spec || spec.map?.plan.areas) return undefined;
    return { spec, floor: await explain(spec, seed, comparedSpec(spec, saved), heldTerrainId) };
  },

  /** For a caller that has the picture already. */
  judge: async (spec: FloorSpec, seed: string) => judged(await floorFor(spec, seed, SUPPLIES)),

  png: (floor: FloorData, looks: Looks, options: FloorPictureOptions) => floorPng(floor, looks, options),
};
