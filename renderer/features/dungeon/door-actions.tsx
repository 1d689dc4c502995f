// Changing one door of one seed by hand: from a menu on the canvas, or from the inspector.
import { useEffect, useRef } from 'react';
import type { Point } from '../../../shared/floor/floor-data';
import { type DoorChange, overrideAt } from '../../../shared/templates/door-overrides';
import { moveWithArrows } from '../../base/ui/arrow-keys';
import { Button } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { attempt } from '../../base/ui/notices';
import { analysisWorker } from '../../workspace/analysis/analysis-client';
import { editInTurn } from '../../workspace/editing/edits';
import { workspace } from '../../workspace/state/store';
import type { Preview } from '../floor-view/preview/preview';
import type { Subject } from '../floor-view/subjects';
import { canOverride } from './can-override';
import { keysToLockWith } from './key-choices';
import { LockDialog } from './lock-dialog';

interface DoorAction {
  label: string;
  run: () => void;
}

export function doorActions(preview: Preview, subject: Subject | undefined): DoorAction[] {
  const { templatePath, spec, floor } = preview;
  if (subject?.kind !== 'site' || !canOverride(spec, subject.site)) return [];
  const { site, door } = subject;
  const write = (change?: DoorChange) =>
    editInTurn(templatePath, (file) =>
      analysisWorker.call('planDoorOverride', file, spec.level, floor.seed, site, change),
    );
  const action = (label: string, change?: DoorChange): DoorAction => ({ label, run: () => attempt(write(change)) });
  function askForKey() {
    const keys = keysToLockWith(preview, workspace().level!);
    void showDialog((close) => (
      <LockDialog {...{ keys, close }} lock={(key_tag) => write({ locked: true, key_tag })} />
    ));
  }
  return [
    door?.locked ? action('Unlock', { locked: false }) : { label: 'Lock…', run: askForKey },
    door?.secret ? action('Reveal', { secret: false }) : action('Hide', { secret: true }),
    door ? action('Remove', { door: false }) : action('Add a door', { door: true }),
    ...(overrideAt(spec.settings.door_overrides, floor.seed, site) < 0 ? [] : [action('Reset')]),
  ];
}

export function DoorButtons({ actions, seed }: { actions: DoorAction[]; seed: string }) {
  if (actions.length === 0) return null;
  return (
    <div
      className="dungeon-door-buttons"
      role="group"
      aria-label={`Change it for seed ${seed}`}
      title={`Only for seed ${seed}`}
    >
      {actions.map(({ label, run }, index) => (
        <Button key={index} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}

interface DoorMenuProps {
  actions: DoorAction[];
  seed: string;
  /** In the window. */
  at: Point;
  close: () => void;
}

/** Closes when it loses the focus. A popover's own dismissal would take the release of the right button for a click outside. */
export function DoorMenu({ actions, seed, at, close }: DoorMenuProps) {
  const menu = useRef<HTMLDivElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useEffect(() => {
    const element = menu.current!;
    element.showPopover();
    element.style.left = `${Math.min(at.x, innerWidth - element.offsetWidth)}px`;
    element.style.top = `${Math.min(at.y, innerHeight - element.offsetHeight)}px`;
    element.querySelector('button')?.focus();
  }, [at]);
  function leave() {
    opener.current?.focus();
    close();
  }
  return (
    <div
      ref={menu}
      popover="manual"
      className="popover dungeon-menu"
      role="menu"
      aria-label={`Only for seed ${seed}`}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || close()}
      onKeyDown={(event) => (event.key === 'Escape' ? leave() : moveWithArrows('[role=menuitem]', 'column')(event))}
    >
      <small className="muted truncate">Only for seed {seed}</small>
      {actions.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          role="menuitem"
          onClick={() => {
            leave();
            run();
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
