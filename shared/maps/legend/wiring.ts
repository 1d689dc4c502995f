// Levers that refer to their doors.
import { quoted } from '../../documents/wording';
import { onPlane } from '../../floor/areas';
import type { EntityData } from '../../floor/floor-data';
import { tilesOfDoor } from '../../floor/rules/lookup';
import type { DrawnObject } from '../drawing/drawing';
import type { Destinations } from './destinations';
import { at, type Findings, type Spot } from './findings';
import { piecesOf, type Piece, type PieceOf } from './pieces';
import type { Target } from './settings';
import type { Standing } from './standing';

type Door = PieceOf<'door'>;

function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}

export class Wiring {
  constructor(
    private readonly destinations: Destinations,
    private readonly pieces: Piece[],
    private readonly standing: Standing,
    private readonly findings: Findings,
  ) {}

  private find(target: Target, from: Spot): Spot | undefined {
    const area = this.destinations.areaOf(from);
    if (typeof target !== 'string')
      return { tile: onPlane(area, { x: Math.floor(target.x), y: Math.floor(target.y) }) };
    const found = this.destinations.objectIn(area, target);
    if (!found) this.findings.add('warning', `This refers to ${quoted(target)}, which is not on the map.`, from);
    return found;
  }

  /** Each door that levers open, with the numbers of those levers. */
  private openers(levers: PieceOf<'wired-lever'>[]): Map<Door, number[]> {
    const doorsAt = new Map<DrawnObject | string, Door[]>();
    for (const door of levers.length > 0 ? piecesOf(this.pieces, 'door') : []) {
      if (door.object) addTo(doorsAt, door.object, door);
      for (const tile of tilesOfDoor(door.area)) addTo(doorsAt, at(tile), door);
    }
    const openers = new Map<Door, number[]>();
    levers.forEach((lever, k) => {
      for (const target of lever.role.opens.flatMap((written) => this.find(written, lever) ?? [])) {
        const doors = (target.object && doorsAt.get(target.object)) ?? doorsAt.get(at(target.tile));
        const name = target.object?.place.object ?? `the tile ${this.findings.nameOf(target.tile)}`;
        if (!doors)
          this.findings.add('warning', `This lever refers to ${name}, which the legend makes no door.`, lever);
        for (const door of doors ?? []) if (openers.get(door)?.at(-1) !== k + 1) addTo(openers, door, k + 1);
      }
    });
    return openers;
  }

  /** A door has one lever's id. Where any of several opens it, they share an id for it, as in `lever_1_2`. */
  levers(): { levers: Omit<EntityData, 'id'>[]; leverIds: Map<Door, string> } {
    const wired = piecesOf(this.pieces, 'wired-lever');
    const leverIds = new Map<Door, string>();
    const types = wired.map(() => new Set<string>());
    for (const [door, numbers] of this.openers(wired)) {
      const id = door.role.door.leverId ?? `lever_${numbers.join('_')}`;
      leverIds.set(door, id);
      for (const number of numbers) types[number - 1]!.add(id);
    }
    const levers = wired.flatMap((lever, k) => {
      const tile = this.standing.settle('lever', lever);
      const own = types[k]!.size > 0 ? [...types[k]!] : [`lever_${k + 1}`];
      const { rule } = lever.role;
      // It stands there once for each of its ids, and must not grant as often.
      const ruleOf = (index: number) => (index === 0 ? rule : { ...rule, grants: undefined });
      return tile ? own.map((type, index) => ({ kind: 'lever' as const, type, ...tile, ...ruleOf(index) })) : [];
    });
    return { levers, leverIds };
  }
}
