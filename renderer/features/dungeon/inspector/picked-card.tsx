import { Check, Crosshair, Minus, X } from 'lucide-react';
import { IconButton } from '../../../base/ui/controls';
import { Unbroken } from '../../../base/ui/unbroken';
import { focusCanvas } from '../../floor-view/canvas/focus';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import { doorActions, DoorButtons } from '../door-actions';
import type { Fact } from '../fact';
import type { IsShown } from '../layers';
import { clearPick, pick, type Picked, revealSetting } from '../picking';
import type { Preview } from '../../floor-view/preview/preview';

interface PickedCardProps {
  preview: Preview;
  picked: Picked;
  isShown: IsShown;
}

/** Says why the selected thing is as it is. Each fact leads to its line, or to its place on the floor. */
export function PickedCard({ preview, picked, isShown }: PickedCardProps) {
  const { title, sprite, facts } = picked.explanation;
  const wordsOf = ({ text, path, at, hit }: Fact) => {
    if (!path && !at) return <Unbroken text={text} />;
    const Icon = at ? Crosshair : hit === undefined ? undefined : hit ? Check : Minus;
    return (
      <button
        type="button"
        title={at ? 'Select it on the floor' : 'Show this setting in the text'}
        onClick={() => (at ? pick(preview, at, isShown) : revealSetting(preview, path!))}
      >
        <span className="spacer">
          <Unbroken text={text} />
        </span>
        {Icon && <Icon size={13} className={hit ? 'tone-good' : 'tone-neutral'} aria-hidden />}
      </button>
    );
  };
  return (
    <section className="dungeon-card" aria-label="Selection" aria-live="polite">
      <header>
        {sprite && <SpriteIcon sprite={sprite} size={24} />}
        <h3 className="spacer">{title}</h3>
        <IconButton
          icon={X}
          label="Clear the selection"
          onClick={({ currentTarget }) => {
            focusCanvas(currentTarget.closest('.dungeon-body'));
            clearPick(preview);
          }}
        />
      </header>
      <DoorButtons actions={doorActions(preview, picked.subject)} seed={preview.floor.seed} />
      <dl className="dungeon-facts">
        {facts.map((fact, index) => (
          <div key={`${fact.label} ${index}`}>
            <dt>{fact.label}</dt>
            <dd>{wordsOf(fact)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
