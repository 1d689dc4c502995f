// What the overview tells of each area.
import { groupBy } from '../../../../shared/documents/group-by';
import { counted, listed, spoken } from '../../../../shared/documents/wording';
import type { FloorInsight, Patch } from '../../../../shared/dungeon/insight';
import { areasOutOfReach, type IsLostAt } from '../../../../shared/floor/area-reach';
import type { AreaWay } from '../../../../shared/floor/area-ways';
import { areaAt } from '../../../../shared/floor/areas';
import { pickupsAmong } from '../../../../shared/floor/conditions-of';
import type { AreaData, Point } from '../../../../shared/floor/floor-data';
import type { Blocker } from '../../../../shared/floor/text/blockers';
import type { MapProblem } from '../../../../shared/maps/drawing/problems';
import type { Sketch } from '../../../../shared/maps/legend/apply-legend';
import type { Looks } from '../../../../shared/picture/floor/looks';
import { endMarks, entityMarks } from '../../../../shared/picture/floor/marks';
import type { Sprite } from '../../../../shared/picture/floor/sprites';

export interface AreaSummary {
  /** Of the start, the stairs, and what opens something. */
  sprites: Sprite[];
  isOutOfReach: boolean;
  /** It has a problem, something that blocks the way, or the last step of the way to lose. */
  isTroubled: boolean;
  /** All of that, and where it leads. */
  description: string;
}

export interface Findings {
  /** Absent until the map can be proved. */
  insight?: FloorInsight;
  blockers?: readonly Blocker[];
  problems?: readonly Pick<MapProblem, 'tile' | 'severity'>[];
}

const MOST_NAMED = 6;

function lostFloorOf({ width, height }: Sketch, patches: readonly Patch[], lost: ReadonlySet<number>): IsLostAt {
  const [REACHED, LOST] = [1, 2];
  const marks = new Uint8Array(width * height);
  patches.forEach(({ runs, isPassage }, index) => {
    if (isPassage) return;
    for (let at = 0; at < runs.length; at += 3) {
      const first = runs[at + 1]! * width + runs[at]!;
      marks.fill(lost.has(index) ? LOST : REACHED, first, first + runs[at + 2]!);
    }
  });
  return (x, y) => (marks[y * width + x] ? marks[y * width + x] === LOST : undefined);
}

export function areasInReach(world: Sketch, { patches, patchesOutOfReach }: FloorInsight): Set<AreaData> {
  const reached = new Set(world.areas);
  if (!world.areas || !patches || !patchesOutOfReach?.length) return reached;
  const { wholly } = areasOutOfReach(world, lostFloorOf(world, patches, new Set(patchesOutOfReach)));
  for (const area of wholly) reached.delete(area);
  return reached;
}

const describeBlocked = (blockers: Pick<Blocker, 'door'>[]): string =>
  `Blocked by ${counted(blockers.length, blockers.every(({ door }) => door) ? 'door' : 'obstacle')}`;

export function summariseAreas(
  world: Sketch,
  looks: Looks,
  ways: readonly AreaWay[],
  { insight, blockers = [], problems = [] }: Findings,
): Map<AreaData, AreaSummary> {
  const byArea = <Thing extends Point>(things: readonly Thing[]) => groupBy(things, (thing) => areaAt(world, thing));
  const pickups = pickupsAmong(world.entities, world);
  const contents = byArea([
    ...endMarks(world, looks).map((mark) => ({ ...mark, name: `the ${mark.sprite.kind}` })),
    ...entityMarks(world, looks, undefined, pickups).map((mark, k) => ({ ...mark, name: spoken(pickups[k]!.type) })),
  ]);
  const faults = byArea(problems.flatMap(({ tile, severity }) => (tile && severity !== 'info' ? tile : [])));
  const blocked = byArea(blockers.map(({ tile, door }) => ({ ...tile, door })));
  const lastStep = insight?.stranding?.steps.at(-1);
  const lostIn = lastStep && areaAt(world, lastStep.to ?? lastStep);
  const reached = insight ? areasInReach(world, insight) : new Set(world.areas);
  const waysOut = groupBy(ways, ({ from }) => from);

  return new Map(
    world.areas!.map((area) => {
      const things = [...new Map(contents.get(area)?.map(({ name, sprite }) => [name, sprite]))];
      const targets = waysOut.get(area)?.map(({ to }) => to.name);
      const troubles = [
        faults.has(area) && counted(faults.get(area)!.length, 'problem'),
        blocked.has(area) && describeBlocked(blocked.get(area)!),
        area === lostIn && 'A way to lose ends here',
      ].filter(Boolean);
      const names = things.map(([name]) => name);
      const sentences = [
        `${area.width} × ${area.height} tiles`,
        names.length > 0 && `Holds ${listed(names, 'and', MOST_NAMED)}`,
        targets ? `Leads to ${listed(targets, 'and', MOST_NAMED)}` : 'Leads to no other area',
        !reached.has(area) && 'Out of reach',
        ...troubles,
      ];
      const summary = {
        sprites: things.map(([, sprite]) => sprite),
        isOutOfReach: !reached.has(area),
        isTroubled: troubles.length > 0,
        description: `${sentences.filter(Boolean).join('. ')}.`,
      };
      return [area, summary];
    }),
  );
}
