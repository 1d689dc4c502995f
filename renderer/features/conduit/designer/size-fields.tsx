import { BOARD_SIZES } from '../../../../shared/conduit/settings';
import { capitalised } from '../../../../shared/documents/wording';
import type { BoardSize } from '../../../../shared/picture/board/board-layout';
import { Field } from '../../../base/ui/controls';

export function SizeFields({ size, onChange }: { size: BoardSize; onChange: (size: BoardSize) => void }) {
  const { width, height } = size;
  return (
    <div className="conduit-fields">
      {(['width', 'height'] as const).map((side) => (
        <Field key={side} label={capitalised(side)}>
          <select
            className="input"
            value={size[side]}
            onChange={({ target }) => onChange({ width, height, [side]: Number(target.value) })}
          >
            {BOARD_SIZES.map((length) => (
              <option key={length}>{length}</option>
            ))}
          </select>
        </Field>
      ))}
    </div>
  );
}
