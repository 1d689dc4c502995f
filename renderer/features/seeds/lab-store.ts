import { create } from 'zustand';
import { queryFor, type MetricRange } from '../../../shared/analysis/bins';
import type { SeedOrder } from '../../../shared/analysis/seed-table';
import { selectSeed } from '../../workspace/editing/selection';
import { showView } from '../../workspace/state/store';

export type LabPage = 'gallery' | 'statistics' | 'expect' | 'campaign';

interface LabState {
  page: LabPage;
  query: string;
  order: SeedOrder;
  pinnedOnly: boolean;
}

export const useLab = create<LabState>(() => ({
  page: 'gallery',
  query: '',
  order: { descending: false },
  pinnedOnly: false,
}));

export function showPage(page: LabPage, change?: Partial<LabState>): void {
  useLab.setState({ ...change, page });
  showView('seeds');
}

/** The filter is written as a query, so that it can be read, changed and added to. */
export const showFloorsIn = (...ranges: MetricRange[]): void =>
  showPage('gallery', { query: ranges.map(queryFor).join(' and '), pinnedOnly: false });

export function openSeed(seed: string): void {
  selectSeed(seed);
  showView('dungeon');
}
