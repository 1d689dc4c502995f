// What refers to something else on the map: levers to their doors, and links to their other ends.
import { quoted } from '../../documents/wording';
import type { EntityData, LinkData, Point } from '../../floor/floor-data';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { centreTile } from '../drawing/cover';
import type { DrawnObject } from '../drawing/drawing';
import { at, type Findings, type Spot } from './findings';
import { piecesOf, type Piece, type PieceOf } from './pieces';
import type { Target } from './settings';
import type { Standing } from './standing';

type Door = PieceOf<'door'>;

function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}

export class Wiring {
  private readonly objects = new Map<string, DrawnObject>();

  constructor(
    objects: DrawnObject[],
    private readonly pieces: Piece[],
    private readonly standing: Standing,
    private readonly findings: Findings,
  ) {
    for (const object of objects.toReversed()) {
      if (object.labels[0]?.kind === 'name') this.objects.set(object.labels[0].name, object);
    }
    for (const object of objects) this.objects.set(object.id, object);
  }

  private find(target: Target, from: Spot): Spot | undefined {
    if (typeof target !== 'string') return { tile: { x: Math.floor(target.x), y: Math.floor(target.y) } };
    const object = this.objects.get(target);
    if (!object) this.findings.add('warning', `This refers to ${quoted(target)}, which is not on the map.`, from);
    return object && { tile: centreTile(object.shape), object };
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
        const name = target.object?.place.object ?? `the tile ${at(target.tile)}`;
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

  links(): LinkData[] {
    const links: LinkData[] = [];
    const settled = new Map<string, Point | undefined>();
    const end = (spot: Spot) => {
      if (!settled.has(at(spot.tile))) settled.set(at(spot.tile), this.standing.settleLink(spot));
      return settled.get(at(spot.tile));
    };
    const join = (a: PieceOf<'link' | 'link-to'>, b: Spot) => {
      const [from, to] = [end(a), end(b)];
      if (from && to && at(from) !== at(to)) links.push({ from, to, ...a.role.rule });
    };
    const byName = new Map<string, PieceOf<'link'>[]>();
    for (const piece of piecesOf(this.pieces, 'link')) addTo(byName, piece.role.name, piece);
    for (const [name, ends] of byName) {
      if (ends.length === 2) {
        join(ends[0]!, ends[1]!);
        join(ends[1]!, ends[0]!);
      } else {
        this.findings.add(
          'error',
          `The link ${quoted(name)} needs 2 ends, and has ${ends.length}.`,
          ends[2] ?? ends[0],
        );
      }
    }
    for (const piece of piecesOf(this.pieces, 'link-to')) {
      for (const target of piece.role.to.flatMap((written) => this.find(written, piece) ?? [])) {
        join(piece, { object: piece.object, ...target });
      }
    }
    return links;
  }
}
