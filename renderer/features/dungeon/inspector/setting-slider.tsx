import { type CSSProperties, memo, useEffect, useRef } from 'react';
import type { ValuePath } from '../../../../shared/documents/types';
import { clamp } from '../../../../shared/documents/values';
import type { Tally } from '../../../../shared/dungeon/tallies';
import { type Sprite, spriteKey } from '../../../../shared/picture/floor/sprites';
import { describeSetting } from '../../../../shared/templates/setting-paths';
import { writtenPath } from '../../../../shared/templates/written-path';
import { attempt } from '../../../base/ui/notices';
import { analyseNow } from '../../../workspace/analysis/analysis';
import { beginNumberDrag, levelPath, type NumberDrag } from '../../../workspace/editing/edits';
import type { LevelDetail } from '../../../workspace/state/outline';
import { workspace } from '../../../workspace/state/store';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import { type Patch, replacePatch } from '../../floor-view/preview/preview-store';
import { percent } from '../../floor-view/wording';
import { readChance, readWeight } from './typed-numbers';
import { TypedValue } from './typed-value';

interface SettingSliderProps {
  level: Pick<LevelDetail, 'templatePath' | 'level'>;
  path: ValuePath;
  label: string;
  sprite?: Sprite;
  value: number;
  /** From 0 to 1: the value itself or, for a weight, its share. Absent for a count or a size. */
  share?: number;
  /** What a count or a size may be, where that is not what the track spans. */
  limits?: { min: number; max: number };
  scale: { min: number; max: number; step: number };
  isWeight?: boolean;
  tally?: Pick<Tally, 'hits' | 'trials'>;
}

interface Drag {
  text: NumberDrag;
  patch: Patch;
}

/** Drops the patch once the checked text says the same, so that the picture never flicks back. */
async function finishDrag({ text, patch }: Drag): Promise<void> {
  try {
    await text.end();
    await analyseNow();
  } finally {
    replacePatch(patch);
  }
}

const contentOf = ({ level, sprite, ...rest }: SettingSliderProps) =>
  JSON.stringify([level.templatePath, level.level, sprite && spriteKey(sprite), rest]);

/** An inspector has a score of sliders, and a keystroke moves one at most. */
const isUnchanged = (old: SettingSliderProps, next: SettingSliderProps) => contentOf(old) === contentOf(next);

/** Edits one number of the text. A drag, or one press of a key however long, is one undo step. */
export const SettingSlider = memo(function SettingSlider(props: SettingSliderProps) {
  const { level, path, label, sprite, value, share, scale, limits = scale, isWeight, tally } = props;
  const drag = useRef<Drag>(undefined);
  const held = useRef(false);
  const release = () => {
    held.current = false;
    if (drag.current) attempt(finishDrag(drag.current));
    drag.current = undefined;
  };
  useEffect(() => release, []);

  function change(wanted: number) {
    const next = share === undefined ? clamp(wanted, limits.min, limits.max) : wanted;
    const inText = levelPath(level.level, writtenPath(workspace().level?.written ?? {}, path));
    const text = drag.current?.text ?? beginNumberDrag(level.templatePath, inText);
    const patch = { templatePath: level.templatePath, level: level.level, path, value: next };
    text.update(next);
    replacePatch(drag.current?.patch, patch);
    drag.current = { text, patch };
    // A value that is typed, or set by assistive technology, has no press to wait for.
    if (!held.current) release();
  }

  const { min, max } = scale;
  const name = isWeight ? `${label} weight` : label;
  const isCount = share === undefined;
  const figure = isCount ? String(value) : percent(share);
  const seen = tally && tally.trials > 0 ? `${tally.hits} of ${tally.trials}` : undefined;
  const marks = {
    '--set': (value - min) / (max - min),
    '--seen': tally ? Math.min(1, tally.hits / tally.trials / max) : 0,
  } as CSSProperties;
  return (
    <div className="dungeon-slider" role="group" aria-label={isCount ? undefined : `${label}, set against seen`}>
      <div className="dungeon-slider-words" title={describeSetting(path)?.description}>
        {sprite && <SpriteIcon sprite={sprite} />}
        <span className="truncate">{label}</span>{' '}
        <TypedValue
          label={name}
          value={value}
          hint={isCount ? `${limits.min} to ${limits.max}` : isWeight ? `Its weight: ${min} or more` : '0 to 100%'}
          written={isWeight || isCount ? undefined : `${Number((value * 100).toPrecision(15))}%`}
          read={(text) => (isWeight || isCount ? readWeight(text, limits.min) : readChance(text))}
          onChange={change}
        >
          {isWeight && !isCount ? `${Math.round(share * 100)}%` : figure}
        </TypedValue>{' '}
        <span className="dungeon-slider-seen numeric" title="On this floor">
          {seen ?? (tally && 'nothing to roll')}
        </span>
      </div>
      <div className="dungeon-slider-track" style={marks} data-weight={isWeight && value}>
        <input
          type="range"
          aria-label={name}
          aria-valuetext={`${isWeight ? `${value}, ` : ''}${figure}${seen ? `: ${seen}` : ''}`}
          {...scale}
          value={value}
          onChange={(event) => change(event.target.valueAsNumber)}
          onPointerDown={() => (held.current = true)}
          onKeyDown={() => (held.current = true)}
          onPointerUp={release}
          onPointerCancel={release}
          onKeyUp={release}
          onBlur={release}
        />
        {seen && !isWeight && <span className="dungeon-slider-tick" aria-hidden />}
      </div>
    </div>
  );
}, isUnchanged);
