import { Banner } from '../../base/ui/surfaces';
import type { Preview } from '../floor-view/preview/preview';

/** The first shortfall of an unmet floor is the cause. */
function lackOf({ floor, insight, spec }: Preview): string {
  if (insight.shortfalls[0]?.path[0] === 'require') return 'fails the level’s require';
  // The doors that a game's own program makes for the gates are not marked as theirs.
  const lacksGates =
    !spec.program &&
    spec.settings.progression.gates.length > 0 &&
    insight.moats.length === 0 &&
    floor.doors.every(({ gate }) => gate === undefined);
  return lacksGates ? 'has none of its gates' : 'does not hold its progression';
}

export function UnmetBanner({ preview }: { preview: Preview }) {
  if (!preview.insight.metrics.unmet) return null;
  return (
    <Banner tone="warning">
      <b>Unmet: this floor {lackOf(preview)},</b> so export refuses it.
    </Banner>
  );
}
