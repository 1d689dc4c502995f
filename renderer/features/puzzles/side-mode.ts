import { create } from 'zustand';

type SideMode = 'play' | 'edit';

/** Whether the selected puzzle is played or edited beside the graph. */
export const useSideMode = create<SideMode>(() => 'play');

export const showSide = (mode: SideMode): void => useSideMode.setState(mode, true);
