import { findPlay } from './find-play';
import { fails, type PositionGraph } from './position-graph';
import type { Quest } from './quest';
import { isMet } from './requirement';
import type { Search } from './search';
import type { State } from './state';

/** @param risks Whether the player may solve a puzzle that can fail for good. */
export const questToWin = ({ exits, layerCount }: PositionGraph, risks = true): Quest => ({
  targets: exits,
  isMet: ({ goal }, counts) => isMet(goal, counts),
  uses: risks ? undefined : ({ risky }) => !risky,
  avoids: layerCount > 1 ? (edge) => (risks ? fails(edge) : edge.item?.risky === true) : undefined,
});

/** A play from `origin` to stairs whose goal is met, or undefined if there is none. It takes all that it passes. */
export const findWin = (search: Search, origin: State, risks?: boolean): State | undefined =>
  findPlay(search, origin, questToWin(search.graph, risks));
