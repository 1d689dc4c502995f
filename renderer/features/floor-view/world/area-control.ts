import { useMemo } from 'react';
import { create } from 'zustand';
import { areaAt, areaNamed, type World } from '../../../../shared/floor/areas';
import type { AreaData, Point } from '../../../../shared/floor/floor-data';
import { type CameraControl, createCameraControl } from '../canvas/camera-store';

export type StartedWorld = World & { start?: Point };

interface AreaState {
  /** By name, which outlives the edits that move an area on the plane. */
  name?: string;
  /** The names of those shown before it, the latest last. */
  trail: string[];
  isOverview: boolean;
}

const LONGEST_TRAIL = 50;

/** The start's, until another is chosen. Undefined on a floor without areas. */
const shownArea = (world: StartedWorld, name: string | undefined): AreaData | undefined =>
  (name === undefined ? undefined : areaNamed(world, name)) ??
  (world.start && areaAt(world, world.start)) ??
  world.areas?.[0];

export type AreaControl = ReturnType<typeof createAreaControl>;

/** Which area of a world a canvas shows. Like its camera, it is held outside, so that other panels can move it. */
export function createAreaControl(camera: CameraControl) {
  const useAreas = create<AreaState>(() => ({ trail: [], isOverview: false }));
  const current = (world: StartedWorld) => shownArea(world, useAreas.getState().name);

  /** Returns whether that is another area than before. */
  function enter(world: StartedWorld, { name }: AreaData): boolean {
    const left = current(world)!.name;
    useAreas.setState(({ trail }) => ({
      name,
      isOverview: false,
      trail: left === name ? trail : [...trail, left].slice(-LONGEST_TRAIL),
    }));
    return left !== name;
  }

  return {
    useAreas,
    overviewCamera: createCameraControl(),
    current,
    useArea(world: StartedWorld): AreaData | undefined {
      const name = useAreas((state) => state.name);
      return useMemo(() => shownArea(world, name), [world, name]);
    },
    useIsOverview: ({ areas }: World): boolean => useAreas((state) => state.isOverview) && areas !== undefined,
    open(world: StartedWorld, area: AreaData): void {
      if (enter(world, area)) camera.fit();
    },
    /** Goes to the tile's area. A camera that was zoomed keeps its zoom, and looks at the tile. */
    visit(world: StartedWorld, tile: Point): void {
      const area = areaAt(world, tile);
      const { chosen } = camera.useCamera.getState();
      if (area && enter(world, area) && chosen) camera.place({ x: tile.x + 0.5, y: tile.y + 0.5, zoom: chosen.zoom });
    },
    back: (): void => {
      const { trail } = useAreas.getState();
      if (trail.length === 0) return;
      useAreas.setState({ name: trail.at(-1), trail: trail.slice(0, -1), isOverview: false });
      camera.fit();
    },
    toggleOverview: () => useAreas.setState(({ isOverview }) => ({ isOverview: !isOverview })),
    reset: () => useAreas.setState({ name: undefined, trail: [], isOverview: false }),
  };
}
