// The one place that says where a step or a link leads, and what it asks. `step` and the proof both read it.
import { allOf, type Condition } from '../condition';
import type { DoorData, Heading, LinkData, Point } from '../floor-data';
import type { Clause } from '../mechanics/clause';
import { clausesOf } from '../mechanics/doors';
import { linkClause, terrainClause } from '../mechanics/ways';
import { guardedTerrainAt } from '../terrain';
import { beside, headingOf, type Direction } from './directions';
import { lookupOf, type Lookup, type PlayableFloor } from './lookup';

/** A clause as one transition meets it. */
export interface Demand extends Clause {
  door?: DoorData;
  /** A terrain's name. */
  subject?: string;
  /** No player meets it, whatever they hold: the step is blocked, or in the wrong heading. */
  isRefused?: boolean;
}

export interface Transition {
  to: Point;
  /** Where a step has several transitions, just one of these holds. */
  when?: Condition;
  demands: Demand[];
  /** The doors that it enters, each of which is open afterwards. */
  enters: DoorData[];
  link?: LinkData;
}

/** A diagonal step is refused if both its ways round the corner hold a blocked step. */
export function isStepBlocked(floor: PlayableFloor, from: Point, direction: Direction): boolean {
  if (!floor.blockedSteps) return false;
  const lookup = lookupOf(floor);
  const [first, second] = [direction[0] as Heading, direction[1] as Heading | undefined];
  if (!second) return lookup.isBlocked(from, first);
  const isBlockedBy = (one: Heading, other: Heading): boolean =>
    lookup.isBlocked(from, one) || lookup.isBlocked(beside(from, one), other);
  return isBlockedBy(first, second) && isBlockedBy(second, first);
}

/** @param heading Undefined for a diagonal step or a link, neither of which is in any heading. */
function crossing(lookup: Lookup, from: Point, to: Point, heading: Heading | undefined): Transition {
  const { floor } = lookup;
  const [left, door] = [lookup.doorAt(from), lookup.doorAt(to)];
  const demandsOf = (of: DoorData | undefined): Demand[] =>
    of && left !== door
      ? clausesOf(of).map((clause) =>
          Object.assign({ door: of, isRefused: (clause.heading ?? heading) !== heading }, clause),
        )
      : [];
  const leaving = demandsOf(left).filter(({ once, isRefused }) => !once && isRefused);
  const demands = [...leaving, ...demandsOf(door)];

  const terrain = guardedTerrainAt(floor, to);
  if (terrain !== undefined && terrain !== guardedTerrainAt(floor, from)) {
    const clause = terrainClause(floor.terrainRules![terrain]!);
    if (clause) demands.push({ ...clause, subject: terrain });
  }
  return { to, demands, enters: door && door !== left ? [door] : [] };
}

/** Arriving by a link sets off no other. */
export function linkTransition(floor: PlayableFloor, link: LinkData, lookup = lookupOf(floor)): Transition {
  const { to, demands, enters } = crossing(lookup, link.from, link.to, undefined);
  const clause = linkClause(link);
  return { to, demands: clause ? [clause, ...demands] : demands, enters, link };
}

/** None into a wall. A step onto a pit has one for each forced link there, and one for when none of them is open. */
export function stepTransitions(
  floor: PlayableFloor,
  from: Point,
  direction: Direction,
  lookup = lookupOf(floor),
): Transition[] {
  const to = beside(from, direction);
  if (!lookup.isFloor(to)) return [];
  const onto = crossing(lookup, from, to, headingOf(direction));
  if (isStepBlocked(floor, from, direction)) onto.demands.unshift({ reason: 'blocked', once: false, isRefused: true });

  const transitions: Transition[] = [];
  const shut: Condition[] = [];
  for (const link of lookup.linksAt(to)) {
    if (!link.forced) continue;
    const onward = crossing(lookup, to, link.to, undefined);
    // The fall is part of the step, so a one-way door that lets the player in does not hold them back.
    const landing = onward.demands.filter(({ door }) => !door || door !== lookup.doorAt(to));
    transitions.push({
      to: link.to,
      when: allOf([...shut, link.while]),
      demands: [...onto.demands, ...landing],
      enters: [...onto.enters, ...onward.enters],
      link,
    });
    if (!link.while) return transitions;
    shut.push({ not: link.while });
  }
  return [...transitions, shut.length > 0 ? { ...onto, when: allOf(shut) } : onto];
}
