import type { Condition } from '../condition';
import type { EntityData, FloorPlan, Point } from '../floor-data';
import type { Area } from '../graph/area-graph';
import { placeOf } from '../graph/survey';
import { Budget, MOST_WORK, withinBudget } from '../search/budget';
import { Closure } from '../search/closure';
import { findExtent } from '../search/find-extent';
import { findPlay } from '../search/find-play';
import type { Quest } from '../search/quest';
import { isMet, NO_RESOURCE } from '../search/requirement';
import { pointOf } from '../tile';
import { PlayLocator, type Progress } from './play-locator';
import type { State } from '../search/state';
import type { Search } from '../search/search';

/** A way at the edge of what can be reached, which asks a condition. */
export interface ShutWay {
  /** The tile that it leads onto; for a link, the tile that it leads from. */
  tile: Point;
  /** For a link, the tile that it leads to. */
  landing?: Point;
  /** Whether there are stairs beyond it. */
  leadsOut: boolean;
}

/** For the places in reach, and again for all conditions together. It is small, since the window waits for the words. */
const WORK = MOST_WORK / 16;

/**
 * What some order of play can yet come to. Where there are too many to try, it counts as if the player spent no more
 * keys and could always go back, so only its "no" is certain.
 */
export class Prospects {
  private readonly closure: Closure;
  private readonly reached: Set<Area>;
  private readonly budget = new Budget(WORK);

  private constructor(
    private readonly locator: PlayLocator,
    private readonly search: Search,
    private readonly state: State,
  ) {
    const closure = (this.closure = new Closure({ ...search, budget: new Budget(Infinity) }));
    const extent = findExtent(search, state, WORK);
    closure.run(state, {
      opens: ({ spends }) => spends === NO_RESOURCE || closure.found[spends]! > 0,
      avoids: ({ to }) => !extent.has(to.area),
    });
    this.reached = new Set(closure.reached.list.map(({ area }) => area));
  }

  /** Undefined on a floor that has too many layers to search. */
  static of(plan: FloorPlan, progress: Progress): Prospects | undefined {
    const locator = new PlayLocator(plan, []);
    const state = locator.stateOf(progress);
    return state && new Prospects(locator, locator.search!, state);
  }

  reaches(tile: Point): boolean {
    return this.reached.has(this.areaAt(tile));
  }

  /** Whether a thing that gives something which is asked for has been used, or might yet be. */
  mayHold(thing: EntityData): boolean {
    const { closure, state } = this;
    const { id, needs } = thing;
    const item =
      this.search.graph.resources.itemOf[this.locator.survey.pickups.findIndex((pickup) => pickup.id === id)];
    if (!item) return false;
    if (state.holds(item) || state.position.layer.holds(item)) return true;
    const isHoped = closure.hasUsed(item) || closure.reached.list.some(({ layer }) => layer.holds(item));
    return isHoped && (!needs || this.mayMeet(needs, thing));
  }

  /** Whether the condition might hold somewhere in reach, or else at this very tile. */
  mayMeet(condition: Condition, tile?: Point): boolean {
    const { closure, search, state, budget } = this;
    const area = tile && this.areaAt(tile);
    const holds: Quest['isMet'] = ({ layer }, counts) => isMet(layer.ofCondition(condition), counts);
    const targets = closure.reached.list.filter((one) => one.area === (area ?? one.area) && holds(one, closure.counts));
    if (targets.length === 0) return false;
    return withinBudget(() => findPlay({ ...search, budget }, state, { targets, isMet: holds }) !== undefined, true);
  }

  get shutWays(): ShutWay[] {
    const { areas } = this.search.graph;
    const { graph } = areas.playfield;
    const beforeExits = new Set(areas.exits.filter((area) => !this.reached.has(area)));
    for (const { waysIn } of beforeExits)
      for (const { from } of waysIn) if (!this.reached.has(from)) beforeExits.add(from);
    return [...this.reached]
      .flatMap(({ waysOut }) => waysOut)
      .filter(
        ({ to, condition, enters }) =>
          !this.reached.has(to) && (condition ?? enters.some(({ once, always }) => once ?? always)),
      )
      .map(({ to, port }) => {
        const link = graph.crossingAt?.(port)?.link;
        const tile = link?.from ?? pointOf(graph.arrivalBy(port));
        return { tile, landing: link?.to, leadsOut: beforeExits.has(to) };
      });
  }

  private areaAt(tile: Point): Area {
    return this.search.graph.areas.nodeOf(placeOf(this.locator.survey.graph, tile).region);
  }
}
