import type { Condition, DoorRule, EntityKind, Heading, LinkData, Switches } from '../floor-data';
import type { ThingRule } from '../mechanics/things';
import type { Tile } from '../tile';

export const NO_PORT = -1;
/** The toll of a port that cannot be passed. */
export const SHUT = -1;

/** A port is one end of a connection, and the way out of the region there. */
export const fromPort = (connection: number): number => 2 * connection;
export const toPort = (connection: number): number => 2 * connection + 1;
export const connectionOf = (port: number): number => port >> 1;
export const oppositePort = (port: number): number => port ^ 1;

export interface Place {
  readonly region: number;
  readonly tile: Tile;
}

/** One stretch of a walk. */
export interface Leg<Goal = Place> {
  goal: Goal;
  /** The ports by which it leaves each region, in order. */
  ports: number[];
  /** In steps. */
  length: number;
  /** Every tile after the first, where the graph had to find them all. */
  tiles?: Tile[];
}

/** For each port, a cost on top of the steps, or `SHUT`. */
export type Tolls = (port: number) => number;

/** What a port asks and does, where it is more than a step into the region beyond. */
export interface Crossing {
  /** Of terrain, a link or a pit. What doors ask is not in it. */
  condition?: Condition;
  /** The region of each door that it enters. */
  doors: number[];
  link?: LinkData;
}

/**
 * A floor as regions, inside which the player moves freely, and the connections between them. `TileGraph` makes one of
 * any floor; a source that knows its own may hand that over, for speed.
 */
export interface PlayGraph {
  readonly regionCount: number;
  readonly connectionCount: number;
  /** Whether every connection can be crossed both ways. */
  readonly twoWay: boolean;
  /** The ways out of a region form a list, which `nextPort` follows to `NO_PORT`. */
  firstPort(region: number): number;
  nextPort(port: number): number;
  regionAt(port: number): number;
  /** The first tile of the region beyond. */
  arrivalBy(port: number): Tile;
  /** The heading in which a player who leaves by the port enters a door that it leads to. */
  headingInto(door: Door, port: number): Heading | undefined;
  crossingAt?(port: number): Crossing | undefined;
  /** True of a region that is no room: a pit, or a further part of a wide door. */
  isPassage?(region: number): boolean;
  /** The cheapest way to the nearest goal. */
  findLeg<Goal extends Place>(from: Place, goals: readonly Goal[], tolls?: Tolls): Leg<Goal> | undefined;
  /** Adds the tiles of a leg to a route that ends where the leg starts. */
  extendRoute(route: Tile[], leg: Leg): void;
}

export const regionBeyond = (graph: PlayGraph, port: number): number => graph.regionAt(oppositePort(port));

/** A door lies along a connection, or else is a region of its own. */
export interface Door extends DoorRule {
  tile: Tile;
  connection: number;
  region?: number;
}

/** An entity that the player can use to get on. */
export interface Pickup extends Place, Readonly<ThingRule> {
  readonly kind: EntityKind;
  readonly type: string;
}

/** All of a floor that decides how it plays. */
export interface Playfield {
  readonly graph: PlayGraph;
  readonly start: Place;
  readonly stairs: Place;
  readonly otherStairs?: readonly Place[];
  readonly goal?: Condition;
  readonly switches?: Switches;
  /** Every condition on the floor. Absent where there is none. */
  readonly conditions?: readonly Condition[];
  /** Those on one connection are in order from its `fromPort`. */
  readonly doors: readonly Door[];
  readonly pickups: readonly Pickup[];
  readonly carriedIn?: Readonly<Record<string, number>>;
  /** The ports on the way that the source means the player to take to the stairs, if not the shortest. */
  directWay?(): number[];
  /** Whether the port counts as leading into another room. By default each does that leads into no door. */
  leavesRoom?(port: number): boolean;
}

export const exitsOf = ({ stairs, otherStairs = [] }: Playfield): Place[] => [stairs, ...otherStairs];

export function portsOf(graph: PlayGraph, region: number): number[] {
  const ports: number[] = [];
  for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) ports.push(port);
  return ports;
}
