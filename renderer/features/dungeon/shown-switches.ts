// The state in which the designer looks at each switch. It changes the picture, and never the text.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { FloorData } from '../../../shared/floor/floor-data';
import { momentOf, type Moment } from '../../../shared/picture/floor/signs';

export const useShownSwitches = create<{ states: ReadonlyMap<string, string> }>(() => ({ states: new Map() }));

export const showSwitch = (name: string, state: string): void =>
  useShownSwitches.setState(({ states }) => ({ states: new Map([...states, [name, state]]) }));

export const resetShownSwitches = (): void =>
  useShownSwitches.setState((shown) => (shown.states.size > 0 ? { states: new Map() } : shown));

export function useMoment(floor: FloorData): Moment {
  const states = useShownSwitches((shown) => shown.states);
  return useMemo(() => momentOf(floor, states), [floor, states]);
}
