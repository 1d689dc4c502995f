import { ArrowDown, ArrowUp, Minus, Plus, Trash2 } from 'lucide-react';
import { clamp } from '../../../shared/documents/values';
import { MAX_SIDE } from '../../../shared/floor/floor-shape';
import { reframed, refuseAreaName, renamed, reordered, withArea, withoutArea } from '../../../shared/paint/areas';
import { sizeOf, type Sheet } from '../../../shared/paint/sheet';
import { areaNamesOf } from '../../../shared/paint/storeys';
import { Button, IconButton } from '../../base/ui/controls';
import { TextInput } from '../../workspace/form/text-input';
import type { Hand } from './hand';
import { chooseArea, paintCamera, select } from './paint-store';

const FIRST_AREA = 'ground';

export function Areas({ hand }: { hand: Hand }) {
  const { sheet, strokes } = hand;
  const { area, above = [], below = [] } = sheet;
  const names = areaNamesOf(sheet);
  function write(next: Sheet) {
    if (next === sheet) return;
    strokes.cancel();
    hand.write(next);
    chooseArea(next.area);
  }
  function add(side: 'above' | 'below') {
    const stem = side === 'above' ? 'upper' : 'cellar';
    let name = stem;
    for (let number = 2; refuseAreaName(name, names); number++) name = `${stem}_${number}`;
    write(withArea(area === undefined ? renamed(sheet, FIRST_AREA) : sheet, name, side));
  }
  return (
    <section aria-label="Areas">
      <h2>{area === undefined ? 'Areas' : `Area ${below.length + 1} of ${names.length}, from the bottom`}</h2>
      {area !== undefined && (
        <div className="paint-row paint-area">
          <TextInput
            label="Name of the area"
            value={area}
            suggestions={[]}
            refuse={(name) =>
              refuseAreaName(
                name.trim(),
                names.filter((other) => other !== area),
              )
            }
            onCommit={(name) => write(renamed(sheet, name.trim()))}
          />
          <IconButton
            icon={ArrowUp}
            label="Move the area up"
            data-repeats
            aria-disabled={above.length === 0}
            onClick={() => write(reordered(sheet, 1))}
          />
          <IconButton
            icon={ArrowDown}
            label="Move the area down"
            data-repeats
            aria-disabled={below.length === 0}
            onClick={() => write(reordered(sheet, -1))}
          />
          <IconButton
            icon={Trash2}
            label="Remove the area"
            aria-disabled={names.length < 2}
            onClick={() => write(withoutArea(sheet))}
          />
        </div>
      )}
      <div className="paint-row">
        {(['above', 'below'] as const).map((side) => (
          <Button
            key={side}
            className="spacer"
            icon={Plus}
            aria-label={`Add an area ${side}`}
            onClick={() => add(side)}
          >
            {side === 'above' ? 'Above' : 'Below'}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** What growing by one tile on each side adds to the map's box. */
const SIDES = {
  top: { x: 0, y: -1, width: 0, height: 1 },
  bottom: { x: 0, y: 0, width: 0, height: 1 },
  left: { x: -1, y: 0, width: 1, height: 0 },
  right: { x: 0, y: 0, width: 1, height: 0 },
};
const SHIFTED_STEP = 10;

export function Bounds({ hand: { sheet, write, strokes, cursor, moveCursor } }: { hand: Hand }) {
  const { width, height } = sizeOf(sheet);
  function grow(side: keyof typeof SIDES, wanted: number) {
    const unit = SIDES[side];
    const length = unit.width ? width : height;
    const by = clamp(length + wanted, 1, MAX_SIDE) - length;
    const box = { x: unit.x * by, y: unit.y * by, width: width + unit.width * by, height: height + unit.height * by };
    strokes.cancel();
    select(undefined);
    write(reframed(sheet, box));
    moveCursor({ x: Math.max(0, cursor.x - box.x), y: Math.max(0, cursor.y - box.y) });
    paintCamera.fit();
  }
  const button = (side: keyof typeof SIDES, sign: 1 | -1) => {
    const label = `${sign > 0 ? 'Grow' : 'Crop'} at the ${side}`;
    return (
      <IconButton
        icon={sign > 0 ? Plus : Minus}
        label={label}
        title={`${label} (with Shift, by ${SHIFTED_STEP})`}
        onClick={({ shiftKey }) => grow(side, sign * (shiftKey ? SHIFTED_STEP : 1))}
      />
    );
  };
  return (
    <section aria-label="Size">
      <h2>Size</h2>
      <div className="paint-bounds" data-repeats>
        {(Object.keys(SIDES) as (keyof typeof SIDES)[]).map((side) => (
          <span key={side} style={{ gridArea: side }}>
            {button(side, -1)}
            {button(side, 1)}
          </span>
        ))}
        <output className="numeric">
          {width} × {height}
        </output>
      </div>
    </section>
  );
}
