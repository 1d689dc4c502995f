import { useDeferredValue, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { clamp } from '../../../../shared/documents/values';
import { waysBetweenAreas } from '../../../../shared/floor/area-ways';
import { areaAt, overlap } from '../../../../shared/floor/areas';
import type { AreaData } from '../../../../shared/floor/floor-data';
import { boundTo } from '../../../../shared/key-press';
import { boundsOf, rectangle } from '../../../../shared/maps/drawing/cover';
import type { Sketch } from '../../../../shared/maps/legend/apply-legend';
import type { Looks } from '../../../../shared/picture/floor/looks';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import { Unbroken } from '../../../base/ui/unbroken';
import { useElementSize } from '../../../base/ui/use-element-size';
import { viewportOf } from '../canvas/camera';
import { cameraOf } from '../canvas/camera-store';
import { focusCanvas } from '../canvas/focus';
import { useGestures } from '../canvas/use-gestures';
import { CardFace } from './area-card';
import type { AreaControl } from './area-control';
import { type Findings, summariseAreas } from './area-summaries';
import { layOutAreas } from './lay-out';
import { linesOf, WayLines } from './way-lines';
import './world.css';

/** In pixels. A world whose cards would be narrower opens zoomed in, so that their names can be read. */
const READABLE_WIDTH = 66;
/** A card narrower than this is only a box. */
const LEAST_FACE_WIDTH = 24;

interface OverviewProps extends Findings {
  world: Sketch;
  looks: Looks;
  control: AreaControl;
}

/** Every area as a card, and the ways between them as lines. It takes the canvas's place in its parent. */
export function Overview({ world, looks, control, insight, blockers, problems }: OverviewProps) {
  const { overviewCamera } = control;
  const current = control.useArea(world)!;
  const { ways, lines, places, bounds } = useMemo(() => {
    const found = waysBetweenAreas(world);
    const laidOut = layOutAreas(world.areas!, found, (world.start && areaAt(world, world.start)) ?? world.areas![0]!);
    return {
      ways: found,
      lines: linesOf(found),
      places: laidOut,
      bounds: boundsOf([...laidOut.values()].flatMap(rectangle)),
    };
  }, [world]);
  const summaries = useMemo(
    () => summariseAreas(world, looks, ways, { insight, blockers, problems }),
    [world, looks, ways, insight, blockers, problems],
  );

  const [measure, size] = useElementSize();
  const screen = useMemo(() => ({ ...size, density: 1 }), [size]);
  useLayoutEffect(() => overviewCamera.useCamera.setState({ screen, area: bounds }), [overviewCamera, screen, bounds]);
  const chosen = useStore(overviewCamera.useCamera, (state) => state.chosen);
  const view = viewportOf(cameraOf({ chosen, screen, area: bounds }), screen);
  function boxOf(area: AreaData): Rectangle {
    const { x, y, width, height } = places.get(area)!;
    const { scale } = view;
    return { x: x * scale - view.x, y: y * scale - view.y, width: width * scale, height: height * scale };
  }

  const middleOf = (area: AreaData) => {
    const { x, y, width, height } = places.get(area)!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  const frame = useRef<HTMLDivElement>(null);
  const begin = useEffectEvent(() => {
    const widths = [...places.values()].map(({ width }) => width).sort((a, b) => a - b);
    const zoom = READABLE_WIDTH / widths[widths.length >> 1]!;
    if (cameraOf({ screen, area: bounds }).zoom >= zoom) overviewCamera.fit();
    else {
      const near = (middle: number, from: number, length: number, pixels: number) => {
        const half = Math.min(length, (pixels - 20) / zoom) / 2;
        return clamp(middle, from + half, from + length - half);
      };
      const { x, y } = middleOf(current);
      overviewCamera.place({
        x: near(x, bounds.x, bounds.width, size.width),
        y: near(y, bounds.y, bounds.height, size.height),
        zoom,
      });
    }
    frame.current!.focus({ preventScroll: true });
  });
  const isMeasured = size.width > 0;
  useLayoutEffect(() => (isMeasured ? begin() : undefined), [isMeasured]);
  // Faces wait for the camera, or every card would get one, only to be zoomed out of sight.
  const hasBegun = useDeferredValue(isMeasured);

  function open(area: AreaData) {
    const stage = frame.current!.closest('.area-overview')!.parentElement;
    control.open(world, area);
    requestAnimationFrame(() => focusCanvas(stage));
  }
  const { dragging, handlers } = useGestures(frame, overviewCamera, 1, (event) => {
    const act = boundTo(event, { m: () => open(current), escape: () => open(current) });
    act?.();
    return act !== undefined;
  });

  const [litName, setLitName] = useState<string>();
  const lit = world.areas!.find(({ name }) => name === litName);
  const litLines = lines.filter(({ from, to }) => from === lit || to === lit);
  const neighbours = new Set(litLines.flatMap(({ from, to }) => [from, to]));
  const isPlaced = places.get(current) === current;
  const told = lit ?? current;
  return (
    <div className="area-overview">
      <div className="area-overview-pane" ref={measure}>
        <div
          ref={frame}
          className="floor-canvas-frame"
          role="group"
          aria-label="Overview"
          tabIndex={0}
          data-placed={isPlaced}
          style={{ cursor: dragging ? 'grabbing' : 'grab' }}
          {...handlers}
        >
          <WayLines {...{ lines, boxOf }} />
          {world.areas!.map((area) => {
            const box = boxOf(area);
            const summary = summaries.get(area)!;
            return (
              <button
                key={area.name}
                type="button"
                className="area-card"
                style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
                aria-label={area.name}
                aria-description={summary.description}
                aria-current={area === current}
                data-lit={neighbours.has(area)}
                data-out-of-reach={summary.isOutOfReach}
                data-troubled={summary.isTroubled}
                onClick={() => open(area)}
                onPointerEnter={() => setLitName(area.name)}
                onPointerLeave={() => setLitName(undefined)}
                onFocus={({ target }) => {
                  setLitName(area.name);
                  if (target.matches(':focus-visible')) overviewCamera.show(middleOf(area), 0.8);
                }}
                onBlur={() => setLitName(undefined)}
              >
                {hasBegun && box.width >= LEAST_FACE_WIDTH && overlap(box, { x: 0, y: 0, ...size }) && (
                  <CardFace {...{ area, summary }} tiles={world.tiles} />
                )}
              </button>
            );
          })}
          <WayLines lines={litLines} boxOf={boxOf} isLit />
        </div>
      </div>
      <p className="area-overview-note">
        <b>{told.name}</b> <Unbroken text={summaries.get(told)!.description} />
      </p>
    </div>
  );
}
