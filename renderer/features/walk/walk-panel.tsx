import { useLayoutEffect, useRef } from 'react';
import { capitalised, spoken } from '../../../shared/documents/wording';
import { spokenTile } from '../../../shared/floor/areas';
import { switchName } from '../../../shared/floor/mechanics/names';
import { kindOf, namesGivenBy } from '../../../shared/floor/mechanics/things';
import { samePoint } from '../../../shared/floor/rules/directions';
import { commandToUse } from '../../../shared/floor/walk/use-things';
import type { Walk } from '../../../shared/floor/walk/walk';
import { spentTags } from '../../../shared/floor/mechanics/doors';
import { describeEntity, isCounted } from '../../../shared/floor/walk/describe';
import { typedTile } from '../../../shared/floor/walk/typed-tile';
import { entitySprite, thingSprite } from '../../../shared/picture/floor/marks';
import { linkMarks } from '../../../shared/picture/floor/way-marks';
import { askingOf } from '../../../shared/picture/floor/signs';
import type { Sprite } from '../../../shared/picture/floor/sprites';
import { SpriteIcon } from '../floor-view/canvas/sprite-icon';
import { Button, Checkbox } from '../../base/ui/controls';
import { keyOf, WALK_ACTIONS } from './walk-actions';
import { runInWalk, setWalkOptions, showPuzzle, type WalkSession } from './walk-store';

const MOST_MESSAGES = 200;
const LARGEST_BONUS = 99;

/** What can be done on the player's own tile. */
function choicesHere({ walk, preview }: WalkSession): { command: string; label: string; sprite: Sprite }[] {
  const { world, floor, position, puzzles } = walk;
  return [
    ...walk.usableHere.map((entity) => ({
      command: commandToUse(world, entity),
      label: `${capitalised(kindOf(entity).verb[0])} ${entity.kind === 'puzzle' ? '' : 'the '}${describeEntity(world, puzzles, entity)}`,
      sprite: thingSprite(floor, entity, preview.looks, world),
    })),
    ...world.lookup.linksFrom(position).map((to) => ({
      command: `follow ${typedTile(floor, to)}`,
      label: `Follow the link to ${spokenTile(walk.floor, to)}`,
      sprite: linkMarks(floor, preview.looks, world).find((mark) => samePoint(mark, position))!.sprite,
    })),
  ];
}

/** What the player holds that the floor asks about, and how its switches stand. */
function Holdings({ walk: { world, floor }, preview: { looks } }: WalkSession) {
  const { held, switches } = world;
  function spriteOf(name: string): Sprite {
    const giver = floor.entities.find((thing) => namesGivenBy(thing)[0] === name);
    const isKey = floor.doors.some(({ keyTag }) => keyTag === name) || giver?.kind === 'key' || !world.asked.has(name);
    if (isKey) return entitySprite({ kind: 'key', type: name }, looks, spentTags(floor));
    if (giver) return entitySprite({ kind: giver.kind, type: name }, looks);
    return { kind: 'sign', asking: askingOf(floor, { has: name }, looks) };
  }
  return (
    <>
      <ul className="walk-keys" aria-label="Keys carried">
        {held.size === 0 && <li className="muted">{world.asked.size > 0 ? 'Nothing held' : 'No keys'}</li>}
        {Array.from(held, ([name, count]) => (
          <li key={name}>
            <SpriteIcon sprite={spriteOf(name)} size={16} />
            {isCounted(world, name, count) ? `${name} × ${count}` : name}
          </li>
        ))}
      </ul>
      {switches.size > 0 && (
        <ul className="walk-keys" aria-label="Switches">
          {Array.from(switches, ([type, state]) => (
            <li key={type}>
              <SpriteIcon sprite={thingSprite(floor, { kind: 'switch', type }, looks, world)} size={16} />
              {capitalised(switchName(type))}: {spoken(state)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function WalkPanel({ session }: { session: WalkSession }) {
  const { walk } = session;
  const { diagonal } = walk.floor;
  return (
    <aside className="dungeon-inspector" aria-label="Player">
      <div className="walk-status">
        <p className="dungeon-row numeric" role="status" aria-label="Whereabouts">
          <b>Turn {walk.turn}</b> <span className="muted">at {spokenTile(walk.floor, walk.position)}</span>
        </p>
        <Holdings {...session} />
        <div className="walk-actions" data-repeats>
          {WALK_ACTIONS.map((action) => ({ ...action, key: keyOf(action, diagonal) })).map(
            ({ command, label, key, icon }) => (
              <Button
                key={command}
                icon={icon}
                aria-label={label}
                aria-keyshortcuts={key}
                disabled={walk.finished}
                onClick={() => runInWalk(command)}
              >
                {label}
                <kbd>{key.replace('Shift+', '⇧')}</kbd>
              </Button>
            ),
          )}
        </div>
        {choicesHere(session).map(({ command, label, sprite }, index) => (
          <Button
            key={index}
            className="walk-choice"
            title={label}
            disabled={walk.finished}
            onClick={() => runInWalk(command)}
          >
            <SpriteIcon sprite={sprite} size={16} />
            <span className="truncate">{label}</span>
            {index === 0 && <kbd aria-hidden>↵</kbd>}
          </Button>
        ))}
        {walk.puzzles.room.puzzles.map(({ id, name, state }) => (
          <Button key={id} className="walk-choice" onClick={() => showPuzzle(id)}>
            <SpriteIcon sprite={{ kind: 'puzzle', solved: state === 'Solved' }} size={16} />
            <span className="truncate">{name}</span>
          </Button>
        ))}
        <label className="dungeon-row" title="Added to the d20 that a search rolls against a door’s search_dc">
          Search bonus
          <input
            className="input numeric"
            type="number"
            min={-LARGEST_BONUS}
            max={LARGEST_BONUS}
            defaultValue={walk.options.searchBonus}
            onChange={({ target }) =>
              target.validity.valid && setWalkOptions(walk, { searchBonus: target.valueAsNumber || 0 })
            }
            onBlur={({ target }) => (target.valueAsNumber = walk.options.searchBonus)}
          />
        </label>
        <Checkbox
          checked={walk.options.revealAdjacent}
          onChange={(revealAdjacent) => setWalkOptions(walk, { revealAdjacent })}
        >
          Reveal adjacent secrets
        </Checkbox>
      </div>
      <MessageLog walk={walk} />
    </aside>
  );
}

function MessageLog({ walk: { messages, floor } }: { walk: Walk }) {
  const log = useRef<HTMLDivElement>(null);
  const first = Math.max(0, messages.length - MOST_MESSAGES);
  const newest = messages.at(-1);
  useLayoutEffect(() => {
    if (newest) log.current!.scrollTop = log.current!.scrollHeight;
  }, [newest]);
  return (
    <div className="walk-log" ref={log} role="log" aria-label="Messages">
      {!newest && (
        <p>
          Move with the arrow keys or WASD, or click a tile to travel there. Walk into a door to open it.
          {floor.diagonal && ' Q, E, Z and C step diagonally.'}
        </p>
      )}
      {messages.slice(first).map(({ turn, text }, index) => (
        <p key={first + index}>
          <span className="walk-log-turn numeric">{turn}</span>
          {text}
        </p>
      ))}
    </div>
  );
}
