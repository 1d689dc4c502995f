import { Dices } from 'lucide-react';
import type { Feature } from '../feature';
import { workspace } from '../../workspace/state/store';
import { showFloorsIn, showPage } from './lab-store';
import { SeedsView } from './seeds-view';
import { openTuneDialog } from './tune/tune-dialog';

const hasFloor = () => workspace().level?.spec !== undefined;

const commands = [
  { id: 'seeds.gallery', title: 'Seeds: Show the gallery', run: () => showPage('gallery', { pinnedOnly: false }) },
  { id: 'seeds.pinned', title: 'Seeds: Show pinned seeds', run: () => showPage('gallery', { pinnedOnly: true }) },
  { id: 'seeds.statistics', title: 'Seeds: Show statistics', run: () => showPage('statistics') },
  { id: 'seeds.expect', title: 'Seeds: Show expectations', run: () => showPage('expect') },
  { id: 'seeds.campaign', title: 'Seeds: Show the difficulty curve', run: () => showPage('campaign') },
  {
    id: 'seeds.softlocked',
    title: 'Seeds: Find softlocked seeds',
    run: () => showFloorsIn({ metric: 'softlocked', low: 1, high: 1 }),
  },
  {
    id: 'seeds.at-risk',
    title: 'Seeds: Find at-risk seeds',
    run: () => showFloorsIn({ metric: 'atRisk', low: 1, high: 1 }),
  },
  { id: 'seeds.tune', title: 'Seeds: Tune to targets…', run: openTuneDialog },
];

export const feature: Feature = {
  view: { id: 'seeds', title: 'Seeds', icon: Dices, order: 2, Content: SeedsView },
  commands: commands.map((command) => ({ ...command, when: hasFloor })),
};
