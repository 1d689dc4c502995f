import type { Feature, Pane } from './feature';

export const FEATURES = Object.values(
  import.meta.glob<Feature>('../*/feature.tsx', { eager: true, import: 'feature' }),
);

const panesOf = (kind: 'view' | 'panel'): Pane[] =>
  FEATURES.flatMap((feature) => feature[kind] ?? []).sort((a, b) => a.order - b.order);

export const VIEWS = panesOf('view');
export const PANELS = panesOf('panel');
