import { Waypoints } from 'lucide-react';
import type { Feature } from '../feature';
import { followBoardTabs } from './board-choice';
import { ConduitView } from './conduit-view';

export const feature: Feature = {
  view: { id: 'conduit', title: 'Conduit', icon: Waypoints, order: 4, Content: ConduitView },
  start: followBoardTabs,
};
