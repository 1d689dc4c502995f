// The walk in progress. The canvas, its panel and the Playtest console all act on it through `runInWalk`.
import * as v from 'valibot';
import { create } from 'zustand';
import { arrivingWith } from '../../../shared/floor/arrivals';
import { counted } from '../../../shared/documents/wording';
import type { Point } from '../../../shared/floor/floor-data';
import { strandingCommands, walkthroughCommands } from '../../../shared/floor/walk/replay';
import { isNewerWalk } from '../../../shared/floor/walk/saved-walk';
import { Walk, type WalkOptions, type WalkReply } from '../../../shared/floor/walk/walk';
import { InputError } from '../../../shared/input-error';
import type { Preview } from '../floor-view/preview/preview';
import { logger } from '../../base/log/log-store';
import { ask } from '../../base/ui/dialog-stack';
import { notify } from '../../base/ui/notices';
import { readPersonal, writePersonal } from '../../workspace/state/personal-state';
import { holdPreview } from '../../workspace/editing/selection';
import { watch, type WorkspaceState } from '../../workspace/state/store';
import { turnToShown } from './turn-to-shown';

export interface WalkSession {
  /** Changes in place; `revision` says when. */
  walk: Walk;
  /** The floor as it was when the walk began. */
  preview: Preview;
  /** The user's own walk, while `walk` is a replay of the way to lose. It stays the one that is saved. */
  setAside?: Walk;
}

type Replay = 'walkthrough' | 'stranding';

interface WalkState {
  session?: WalkSession;
  revision: number;
  /** The tiles that the last command stepped onto. */
  path: Point[];
  replaying?: Replay;
  /** The puzzle whose controls are open. */
  puzzleId?: string;
}

const SAVED_WALK = 'walk.saved';
const SAVED_OPTIONS = 'walk.options';
const FEWEST_TURNS_ASKED = 20;
const SAVE_DELAY_MS = 400;
const REPLAY_STEP_MS = 45;
/** After a step that has something to say, so that it can be read. */
const REPLAY_PAUSE_MS = 350;

export const useWalk = create<WalkState>(() => ({ revision: 0, path: [] }));

/** What the walk holds on to, until it stops. */
const releases: (() => void)[] = [];
let saveTimer: ReturnType<typeof setTimeout> | undefined;
let replayTimer: ReturnType<typeof setTimeout> | undefined;

function openWalk({ floor, spec }: Preview): Walk {
  try {
    const resumed = Walk.resume(floor, spec.puzzles, readPersonal(SAVED_WALK, v.unknown()), { logger });
    if (!resumed.finished) return resumed;
  } catch (error) {
    // No walk of this floor is stored.
    if (!(error instanceof InputError)) throw error;
  }
  const options = readPersonal(
    SAVED_OPTIONS,
    v.object({ searchBonus: v.pipe(v.number(), v.integer()), revealAdjacent: v.boolean() }),
  );
  return new Walk(floor, spec.puzzles, { ...options, logger });
}

function save(): void {
  clearTimeout(saveTimer);
  const { session } = useWalk.getState();
  const walk = session?.setAside ?? session?.walk;
  if (walk && !isNewerWalk(readPersonal(SAVED_WALK, v.unknown()))) writePersonal(SAVED_WALK, walk.save());
}

function changed(state: Partial<WalkState>): void {
  useWalk.setState(({ revision }) => ({ ...state, revision: revision + 1 }));
  clearTimeout(saveTimer);
  saveTimer = setTimeout(save, SAVE_DELAY_MS);
}

/** Goes on with the last walk if that was of this very floor, and otherwise begins at the start. */
export function startWalk(preview: Preview): void {
  stopWalk();
  const walk = openWalk(preview);
  // The cursor no longer picks a level, so a change of floor is the user's own choice, and ends the walk.
  const floorChoice = ({ selection }: WorkspaceState) =>
    JSON.stringify([selection.templatePath, selection.level, selection.seed]);
  releases.push(holdPreview(), watch(floorChoice, stopWalk));
  useWalk.setState({ session: { walk, preview }, path: [], puzzleId: undefined });
}

export function stopWalk(): void {
  stopReplay();
  save();
  for (const release of releases.splice(0)) release();
  useWalk.setState({ session: undefined });
}

/** The unsolved puzzle that the player stands on or beside. */
function puzzleReached({ floor, position, puzzles }: Walk): string | undefined {
  const isNear = ({ x, y }: Point) => Math.abs(x - position.x) + Math.abs(y - position.y) <= 1;
  return puzzles.room.puzzles.find(
    ({ id, state }) =>
      state !== 'Solved' &&
      floor.entities.some((entity) => entity.kind === 'puzzle' && entity.type === id && isNear(entity)),
  )?.id;
}

function perform(walk: Walk, line: string): WalkReply {
  const before = puzzleReached(walk);
  const reply = walk.run(line);
  const reached = puzzleReached(walk);
  const kept = reply.path.length > 0 && !reached ? undefined : useWalk.getState().puzzleId;
  const wanted = reply.puzzle?.id ?? (reached !== before && reached !== undefined ? reached : kept);
  changed({ path: reply.path, puzzleId: walk.puzzles.room.puzzles.find(({ id }) => id === wanted)?.id });
  return reply;
}

/** Runs one text command on the walk in progress. It takes over from a replay. */
export function runInWalk(line: string): WalkReply {
  const { session, puzzleId } = useWalk.getState();
  if (!session) throw new InputError('No walk is in progress.');
  stopReplay();
  const { walk } = session;
  const [first, then] = turnToShown(walk.puzzles, puzzleId, line);
  const reply = perform(walk, first!);
  // A puzzle that is out of reach is not turned to, and no other may take its reply.
  return then !== undefined && walk.puzzles.selectedId === puzzleId ? perform(walk, then) : reply;
}

/** A restart cannot be undone, so it asks before it ends a walk that is under way. */
export async function restartWalk({ walk, setAside }: WalkSession): Promise<void> {
  const question = {
    title: 'Restart the walk?',
    message: `That forgets your ${counted(walk.turn, 'turn')}, and cannot be undone.`,
    choices: [{ value: 'restart', label: 'Restart', danger: true }],
  };
  if (setAside || walk.finished || walk.turn < FEWEST_TURNS_ASKED || (await ask(question))) runInWalk('restart');
}

/** Goes back to the last moment when the stairs could still be reached. */
export function undoLoss(walk: Walk): void {
  while (walk.lost && walk.canUndo) runInWalk('undo');
}

export const showPuzzle = (puzzleId: string | undefined): void => useWalk.setState({ puzzleId });

export function setWalkOptions(walk: Walk, options: Partial<WalkOptions>): void {
  walk.options = { ...walk.options, ...options };
  writePersonal(SAVED_OPTIONS, walk.options);
  changed({});
}

function stopReplay(): void {
  clearTimeout(replayTimer);
  useWalk.setState({ replaying: undefined });
}

/** A walk at the start, for a replay. One that the user has begun is set aside, and not restarted. */
function walkFromStart({ walk, preview, setAside }: WalkSession, replay: Replay): Walk {
  const floor = arrivingWith(preview.floor, replay === 'stranding' ? preview.floor.proof.assumedKeys : undefined);
  if (floor === walk.floor && (setAside || walk.finished || !walk.canUndo)) {
    walk.restart();
    return walk;
  }
  const fresh = new Walk(floor, preview.spec.puzzles, { ...walk.options, logger });
  useWalk.setState({ session: { walk: fresh, preview, setAside: setAside ?? walk } });
  return fresh;
}

/** Follows the walkthrough from where the player stands, or the way to lose from the start; or stops doing so. */
export function toggleReplay(replay: Replay): void {
  const { session, replaying } = useWalk.getState();
  stopReplay();
  if (!session || replaying === replay) return;
  const walk = session.walk.finished || replay === 'stranding' ? walkFromStart(session, replay) : session.walk;
  const commands =
    replay === 'stranding'
      ? strandingCommands(walk, session.preview.insight.stranding?.steps ?? [], 1)
      : walkthroughCommands(walk, 1);
  const step = () => {
    const command = commands.next();
    if (command.done) {
      if (replay === 'walkthrough' && !walk.finished) {
        notify('warning', 'The walkthrough cannot go on from here. Undo or restart, and try again.');
      }
      return stopReplay();
    }
    const told = walk.messages.length;
    perform(walk, command.value);
    const isTurningPipes = command.value.startsWith('rotate');
    replayTimer = setTimeout(step, walk.messages.length > told && !isTurningPipes ? REPLAY_PAUSE_MS : REPLAY_STEP_MS);
  };
  useWalk.setState({ replaying: replay });
  step();
}
