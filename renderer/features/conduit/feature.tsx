import { Waypoints } from 'lucide-react';
import type { Feature } from '../feature';
import { openBoardFile } from './board-choice';
import { ConduitView } from './conduit-view';

export const feature: Feature = {
  view: { id: 'conduit', title: 'Conduit', icon: Waypoints, order: 4, Content: ConduitView },
  commands: [
    {
      id: 'conduit.open-file',
      title: 'Conduit: Open a board file',
      unlisted: true,
      run: (path) => openBoardFile(String(path)),
    },
  ],
};
