import { capitalised, counted } from '../../../../shared/documents/wording';
import { areaAt, placeAt, spokenTile } from '../../../../shared/floor/areas';
import type { EntityData, ProofStep } from '../../../../shared/floor/floor-data';
import { kindOf } from '../../../../shared/floor/mechanics/things';
import { samePoint } from '../../../../shared/floor/rules/directions';
import { entitiesOfSteps } from '../../../../shared/floor/rules/proof-steps';
import { momentOf } from '../../../../shared/picture/floor/signs';
import { lookupOf } from '../../../../shared/floor/rules/lookup';
import { keyColour } from '../../../../shared/picture/floor/looks';
import { linkMarks } from '../../../../shared/picture/floor/way-marks';
import { doorSprite, entitySprite, thingSprite } from '../../../../shared/picture/floor/marks';
import type { Emblem, Sprite } from '../../../../shared/picture/floor/sprites';
import { spentTags } from '../../../../shared/floor/mechanics/doors';
import { Unbroken } from '../../../base/ui/unbroken';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import type { Preview } from '../../floor-view/preview/preview';
import { puzzleName } from '../../floor-view/wording';
import type { IsShown } from '../layers';
import { pick } from '../picking';

const MOST_STEPS = 300;

function describeStep(
  { spec, looks, floor }: Preview,
  step: ProofStep,
  entity?: EntityData,
): [Sprite | Emblem, string] {
  const { action, subject = '' } = step;
  const door = lookupOf(floor).doorAt(step);
  switch (action) {
    case 'take-key':
      return [entitySprite({ kind: 'key', type: subject }, looks, spentTags(floor)), `Take ${subject}`];
    case 'unlock':
      return [
        { kind: 'padlock', colour: keyColour(looks, subject), spent: door?.consumesKey },
        door?.consumesKey ? `Spend ${subject}` : 'Unlock the door',
      ];
    case 'search':
      return [{ kind: 'secrecy' }, 'Search for the door'];
    case 'solve':
      return [{ kind: 'puzzle' }, `Solve ${puzzleName(spec, subject)}`];
    case 'fail':
      return [{ kind: 'puzzle' }, `Fail ${puzzleName(spec, subject)}`];
    case 'pull':
    case 'use': {
      const thing = entity ?? { kind: 'item', type: subject };
      return [entitySprite(thing, looks), `${capitalised(kindOf(thing).verb[0])} ${subject}`];
    }
    case 'switch': {
      const moment = momentOf(floor, new Map([[subject, step.state!]]));
      const thing = { kind: action, type: subject, sets: entity?.sets };
      return [thingSprite(floor, thing, looks, moment), `Set ${subject} to ${step.state}`];
    }
    case 'open-shortcut':
      return [{ kind: 'shortcut', heading: door?.shortcut ?? 'e' }, 'Open the shortcut'];
    case 'go':
      return door?.oneWay ? [{ kind: 'oneWay', heading: door.oneWay }, 'Go through'] : [{ kind: 'player' }, 'Go on to'];
    case 'open':
      return [door ? doorSprite(floor, door, looks) : { kind: 'player' }, 'Open the door'];
    case 'follow-link': {
      const { sprite } = linkMarks(floor, looks).find((mark) => samePoint(mark, step))!;
      const verb = sprite.kind === 'link' && sprite.forced ? 'Fall' : 'Follow the link';
      const beyond = step.to && areaAt(floor, step.to);
      const target = beyond && beyond !== areaAt(floor, step) ? beyond.name : step.to && spokenTile(floor, step.to);
      return [{ ...sprite, asks: undefined }, target ? `${verb} to ${target}` : verb];
    }
    case 'descend':
      return [{ kind: 'stairs' }, 'Descend'];
  }
}

interface StepListProps {
  label: string;
  steps: readonly ProofStep[];
  preview: Preview;
  isShown: IsShown;
}

/** The steps of a proof. Each leads to its place on the floor. */
export function StepList({ label, steps, preview, isShown }: StepListProps) {
  const entities = entitiesOfSteps(preview.floor, steps);
  return (
    <>
      <ol className="dungeon-steps" aria-label={label}>
        {steps.slice(0, MOST_STEPS).map((step, index) => {
          const [sprite, words] = describeStep(preview, step, entities[index]);
          const { area, x, y } = placeAt(preview.floor, step);
          const entersArea = area !== (index > 0 ? placeAt(preview.floor, steps[index - 1]!).area : undefined);
          return (
            <li key={index}>
              {entersArea && <span className="dungeon-steps-area truncate">In {area}</span>}
              <button type="button" onClick={() => pick(preview, step, isShown)}>
                <SpriteIcon sprite={sprite} size={15} />
                <span className="spacer">
                  <Unbroken text={words} />
                </span>
                <small className="numeric">{`${x}, ${y}`}</small>
              </button>
            </li>
          );
        })}
      </ol>
      {steps.length > MOST_STEPS && (
        <p className="dungeon-note">And {counted(steps.length - MOST_STEPS, 'more step')}.</p>
      )}
    </>
  );
}
