import type { Condition } from '../condition';
import type { EntityData, FloorPlan, Point } from '../floor-data';
import type { Area } from '../graph/area-graph';
import { placeOf } from '../graph/survey';
import { Budget } from '../search/budget';
import { Closure } from '../search/closure';
import { NO_RESOURCE } from '../search/requirement';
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

/**
 * What a player might yet come to, who found every secret door, spent no more keys and could always go back. It hopes
 * for too much, so only its "no" is certain.
 */
export class Prospects {
  private readonly closure: Closure;
  private readonly reached: Set<Area>;

  private constructor(
    private readonly locator: PlayLocator,
    private readonly search: Search,
    private readonly state: State,
  ) {
    const closure = (this.closure = new Closure({ ...search, budget: new Budget(Infinity) }));
    closure.run(state, { opens: ({ spends }) => spends === NO_RESOURCE || closure.found[spends]! > 0 });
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
  mayHold({ id }: EntityData): boolean {
    const { closure, state } = this;
    const item =
      this.search.graph.resources.itemOf[this.locator.survey.pickups.findIndex((pickup) => pickup.id === id)];
    if (!item) return false;
    return closure.hasUsed(item) || state.holds(item) || closure.reached.list.some(({ layer }) => layer.holds(item));
  }

  /** Whether the condition might hold somewhere in reach, or else at this very tile. */
  mayMeet(condition: Condition, tile?: Point): boolean {
    const area = tile && this.areaAt(tile);
    return this.closure.reached.list.some(
      (position) =>
        position.area === (area ?? position.area) && this.closure.meets(position.layer.ofCondition(condition)),
    );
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
