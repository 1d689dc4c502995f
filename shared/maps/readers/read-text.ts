import { addMark, checkSize, NO_FIELDS, type Drawing, type Mark } from '../drawing/drawing';
import { within } from '../drawing/problems';

const isDrawn = (line: string): boolean => line.trim() !== '';

/** One character a tile. Blank lines at the ends do not count, and short rows end in wall. */
export function readText(file: string, text: string | readonly string[], area?: string): Drawing {
  const place = area === undefined ? { file } : { file, area };
  return within(place, () => {
    const lines = typeof text === 'string' ? text.split(/\r\n?|\n/) : text;
    const first = lines.findIndex(isDrawn);
    const rows = first < 0 ? [] : lines.slice(first, lines.findLastIndex(isDrawn) + 1);
    const lengths = rows.map((row) => row.replace(/[\u{10000}-\u{10ffff}]/gu, '.').length);
    const [width, height] = [lengths.reduce((a, b) => Math.max(a, b), 0), rows.length];
    checkSize(width, height);

    const marks: Mark[] = [];
    const numbers = new Map<string, number>();
    const cells = new Uint16Array(width * height);
    rows.forEach((row, y) => {
      let at = y * width;
      for (const name of row) {
        let mark = numbers.get(name);
        if (!mark) numbers.set(name, (mark = addMark(marks, { labels: [{ name, kind: 'glyph' }], fields: NO_FIELDS })));
        cells[at++] = mark;
      }
    });
    return {
      format: 'text',
      file,
      width,
      height,
      parts: lengths.map((length, y) => ({ x: 0, y, width: length, height: 1 })),
      marks,
      patches: [{ x: 0, y: 0, width, height, cells }],
      objects: [],
      fields: NO_FIELDS,
      notes: [],
      // A link may lead to a tile that no row has.
      placeOf: ({ x, y }) =>
        rows[y] === undefined
          ? place
          : { ...place, line: first + y + 1, column: Array.from(rows[y]).slice(0, x).join('').length + 1 },
    };
  });
}
