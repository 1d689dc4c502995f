import { ArrowLeft, ChevronDown, ChevronUp, Map as MapIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { areaNamed, areasBeyond } from '../../../../shared/floor/areas';
import { Button, IconButton } from '../../../base/ui/controls';
import type { AreaControl, StartedWorld } from './area-control';
import './world.css';

interface AreaBarProps {
  world: StartedWorld;
  control: AreaControl;
  children?: ReactNode;
}

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** Chooses the area on the canvas. A floor without areas has no such bar. */
export const AreaBar = memo(function AreaBar({ world, control, children }: AreaBarProps) {
  const area = control.useArea(world);
  const { isOverview, trail } = control.useAreas();
  if (!area) return null;
  // Storeys read from the top down, as they stand.
  const listed = world.areas!.toSorted((a, b) => (b.depth ?? 0) - (a.depth ?? 0) || BY_NAME.compare(a.name, b.name));
  const storey = (rise: 1 | -1, label: string) => {
    const [other] = areasBeyond(world, area, rise);
    return {
      label,
      title: other ? `${label}: ${other.name}` : label,
      'aria-disabled': !other,
      onClick: () => other && control.open(world, other),
    };
  };
  return (
    <div className="area-bar" role="toolbar" aria-label="Areas">
      <Button
        variant="quiet"
        icon={MapIcon}
        title="All areas, and the ways between them (M)"
        aria-pressed={isOverview}
        onClick={control.toggleOverview}
      >
        Overview
      </Button>
      <IconButton
        icon={ArrowLeft}
        label="Back to the last area"
        data-repeats
        aria-disabled={trail.length === 0}
        onClick={control.back}
      />
      <select
        className="input"
        aria-label="Area"
        value={area.name}
        onChange={({ target }) => control.open(world, areaNamed(world, target.value)!)}
      >
        {listed.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      {listed.some(({ depth }) => depth) && (
        <>
          <IconButton icon={ChevronUp} data-repeats {...storey(1, 'Storey above')} />
          <IconButton icon={ChevronDown} data-repeats {...storey(-1, 'Storey below')} />
        </>
      )}
      {children}
    </div>
  );
});
