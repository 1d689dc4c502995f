import { MAX_BOARD_SIZE, MIN_BOARD_SIZE } from '../../shared/conduit/settings';
import { Segmented } from '../ui/controls';
import type { FieldsProps } from './choices';
import { Row } from './row';

const SIZES = Array.from({ length: MAX_BOARD_SIZE - MIN_BOARD_SIZE + 1 }, (_, step) => MIN_BOARD_SIZE + step);
const TIERS = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
] as const;

export function SiteFields({ choices: { size, difficulty }, change }: FieldsProps) {
  return (
    <>
      <Row label="Size">
        <select
          className="input"
          aria-label="Board size"
          value={size}
          onChange={(event) => change({ size: Number(event.target.value) })}
        >
          {SIZES.map((side) => (
            <option key={side} value={side}>
              {side} × {side}
            </option>
          ))}
        </select>
      </Row>
      <Row label="Difficulty">
        <Segmented
          label="Difficulty"
          value={difficulty}
          options={TIERS}
          onChange={(tier) => change({ difficulty: tier })}
        />
        {difficulty !== 'easy' && <span className="muted">Needs more CPU time than the free plan gives</span>}
      </Row>
    </>
  );
}
