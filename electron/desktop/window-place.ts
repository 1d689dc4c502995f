import { join } from 'node:path';
import { screen, type BrowserWindow, type Rectangle } from 'electron';
import * as v from 'valibot';
import { readRecord, writeRecord } from '../host/records';

const FIRST_SIZE = { width: 1440, height: 900 };
const PIXELS = v.pipe(v.number(), v.safeInteger());
const PLACE = v.object({
  bounds: v.object({ x: PIXELS, y: PIXELS, width: PIXELS, height: PIXELS }),
  maximised: v.boolean(),
});

const fileIn = (dataFolder: string) => join(dataFolder, 'window.json');

/** The display that it was on may be gone, or smaller now. */
function fitInto(area: Rectangle, wanted: Pick<Rectangle, 'width' | 'height'> & Partial<Rectangle>): Rectangle {
  const [width, height] = [Math.min(wanted.width, area.width), Math.min(wanted.height, area.height)];
  const along = (position: number | undefined, start: number, room: number) =>
    position === undefined ? start + Math.floor(room / 2) : Math.max(start, Math.min(position, start + room));
  return {
    x: along(wanted.x, area.x, area.width - width),
    y: along(wanted.y, area.y, area.height - height),
    width,
    height,
  };
}

export async function lastPlace(dataFolder: string): Promise<v.InferOutput<typeof PLACE>> {
  const place = await readRecord(fileIn(dataFolder), PLACE);
  const { workArea } = place ? screen.getDisplayMatching(place.bounds) : screen.getPrimaryDisplay();
  return { bounds: fitInto(workArea, place?.bounds ?? FIRST_SIZE), maximised: place?.maximised ?? false };
}

export function rememberPlace(dataFolder: string, window: BrowserWindow): Promise<void> {
  return writeRecord(fileIn(dataFolder), { bounds: window.getNormalBounds(), maximised: window.isMaximized() });
}
