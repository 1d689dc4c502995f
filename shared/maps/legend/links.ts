// Teleporters, ladders, pits and warps: where each begins and ends.
import { groupBy } from '../../documents/group-by';
import { quoted } from '../../documents/wording';
import type { LinkData, Point } from '../../floor/floor-data';
import { compact } from '../../floor/read-floor';
import { InputError } from '../../input-error';
import type { Drawing } from '../drawing/drawing';
import { bareAreaName, leftOutAreas, namesArea, type Destinations } from './destinations';
import { at, type Findings, type Spot } from './findings';
import type { Ground } from './ground';
import { WAY_BACK, type MapOptions } from './legend';
import { adviser } from './lost-links';
import { piecesOf, type Piece, type PieceOf } from './pieces';
import type { Standing } from './standing';
import { WaysBack } from './ways-back';

export class Links {
  private readonly links: LinkData[] = [];
  private readonly settled = new Map<string, Point | undefined>();

  constructor(
    private readonly ground: Ground,
    private readonly standing: Standing,
    private readonly destinations: Destinations,
    private readonly drawing: Drawing,
    private readonly options: MapOptions,
    private readonly findings: Findings,
  ) {}

  among(pieces: Piece[]): LinkData[] {
    for (const [name, ends] of groupBy(piecesOf(pieces, 'link'), ({ role }) => role.name)) this.joinPair(name, ends);
    const warps = piecesOf(pieces, 'link-to');
    const waysBack = new WaysBack(warps, this.destinations);
    const lost = new Map<PieceOf<'link-to'>, string>();
    for (const piece of warps) {
      try {
        this.follow(piece, waysBack);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        lost.set(piece, error.message);
      }
    }
    if (lost.size > 0) this.reportLost(lost);
    return this.links;
  }

  private end(spot: Spot): Point | undefined {
    if (!this.settled.has(at(spot.tile))) this.settled.set(at(spot.tile), this.standing.settleLink(spot));
    return this.settled.get(at(spot.tile));
  }

  private join({ role }: PieceOf<'link' | 'link-to'>, a: Spot, b: Spot): void {
    const [from, to] = [this.end(a), this.end(b)];
    if (!from || !to || at(from) === at(to)) return;
    // A warp in a wall is walked into. The floor in front of it, where it now stands, can still be crossed.
    const forced = at(from) === at(a.tile) ? role.rule?.forced : undefined;
    this.links.push(compact({ from, to, ...role.rule, forced }));
  }

  private joinPair(name: string, ends: PieceOf<'link'>[]): void {
    const [first, second, third] = ends;
    if (first && second && !third) {
      this.join(first, first, second);
      this.join(second, second, first);
    } else {
      this.findings.add('error', `The link ${quoted(name)} needs 2 ends, and has ${ends.length}.`, third ?? first);
    }
  }

  private follow(piece: PieceOf<'link-to'>, waysBack: WaysBack): void {
    const { destinations, ground, findings } = this;
    const { role, object, covers = [] } = piece;
    if (role.rule?.forced && role.to.length === 0 && role.area === undefined) {
      throw new InputError('It is forced, and the field that says where it leads is empty.');
    }
    const open = covers.filter((tile) => ground.isOpen(tile));
    const targets = role.to.length > 0 || role.area === undefined ? role.to : [undefined];
    for (const tile of open.length > 0 ? open : [piece.tile]) {
      const from = { tile, object };
      const area = destinations.areaReached(role, from);
      for (const target of targets) {
        if (role.area === undefined && typeof target === 'string' && !destinations.objectIn(area, target)) {
          findings.add('warning', `This refers to ${quoted(target)}, which is not on the map.`, piece);
          continue;
        }
        const isBack = target === WAY_BACK && !destinations.objectIn(area, target);
        const to: Spot = isBack
          ? waysBack.find(area, destinations.areaOf(from))
          : destinations.reached(role, from, area, target);
        // An object may hang on a wall, but a tile that is given in figures is meant.
        if (role.area !== undefined && !to.object && !ground.isOpen(to.tile)) {
          throw new InputError(`The tile ${findings.nameOf(to.tile)} is in ${ground.obstacleAt(to.tile)}.`);
        }
        this.join(piece, from, { tile: to.tile, object: to.object ?? object });
      }
    }
  }

  /** Each with its reason. */
  private reportLost(lost: Map<PieceOf<'link-to'>, string>): void {
    const { drawing, options, findings } = this;
    const leftOut = leftOutAreas(drawing, options);
    let adviceFor: ReturnType<typeof adviser> | undefined;
    for (const [piece, reason] of lost) {
      const { area } = piece.role;
      const reached = this.destinations.areaIfAny(piece.role, piece);
      const names = area === undefined ? [] : [area, ...(reached ? [reached.name] : [])];
      if (names.some((name) => namesArea(leftOut, name))) continue;
      adviceFor ??= adviser(drawing, options, new Set(Array.from(lost.keys(), ({ object }) => object)));
      // Only a file that links alone lead to goes with them. A listed area stays, and so do its sound links.
      const { entrance } = this.destinations;
      const goesToo = reached && entrance && reached !== entrance;
      const remedy = goesToo ? 'To leave out that area, with all links to it' : 'To leave such links out';
      const byArea = area && `${remedy}, add ${quoted(names[1] ?? bareAreaName(area))} to ignore.`;
      // One bad warp is no reason to lose an area that others lead to.
      const advice = (reached && adviceFor(piece.object)) ?? byArea;
      const message = [`The link at ${findings.nameOf(piece.tile)} leads nowhere.`, reason, advice];
      findings.add('error', message.filter(Boolean).join(' '), piece);
    }
  }
}
