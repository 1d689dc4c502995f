import { groupBy } from '../../documents/group-by';
import { isSameValue } from '../../documents/values';
import { splitCommand, type CommandHelp } from '../../puzzles/console/commands';
import { PuzzleConsole, type ConsoleReply } from '../../puzzles/console/puzzle-console';
import type { PuzzleDefinition } from '../../puzzles/definition';
import type { PlaytestProgress } from '../../puzzles/progress';
import type { PuzzleServiceOptions } from '../../puzzles/service';
import { counted } from '../../documents/wording';
import type { Logger } from '../../log/logger';
import { spokenTile } from '../areas';
import type { EntityData, FloorData, Point } from '../floor-data';
import { Action, type WalkOptions } from './action';
import { describeSurroundings } from './describe';
import { fingerprintOf } from './fingerprint';
import { FLOOR_COMMANDS } from './floor-commands';
import { drawPlayerView } from './player-map';
import { readSavedWalk, WALK_FORMAT_VERSION, type SavedWalk } from './saved-walk';
import { usableHere } from './use-things';
import { World, type WorldMark } from './world';

export type { WalkOptions } from './action';

export interface WalkReply extends ConsoleReply {
  /** The tiles that the command stepped onto, in order. */
  path: Point[];
}

interface WalkMessage {
  turn: number;
  text: string;
}

/** A command that changed something, and all that it takes to undo it. */
interface HistoryEntry {
  command: string;
  options: WalkOptions;
  world: WorldMark;
  progress: PlaytestProgress;
  messageCount: number;
}

const WALK_COMMANDS: readonly CommandHelp[] = [
  ...FLOOR_COMMANDS,
  { name: 'map', summary: 'Draw what you have seen.' },
  { name: 'undo', summary: 'Take back the last command that changed something.' },
  { name: 'restart', summary: 'Go back to the start.' },
];

const remark = (message: string): WalkReply => ({ message, turns: 0, path: [] });

/** A player on a floor. Every move is a text command, so a walk is its list of commands. */
export class Walk {
  /** To be read only; `run` changes it. */
  readonly world: World;
  /** All that happened but plain steps, oldest first. */
  readonly messages: WalkMessage[] = [];
  /** May be replaced at any time, and is not undone. */
  options: WalkOptions;
  private console: PuzzleConsole;
  private readonly history: HistoryEntry[] = [];
  private readonly placed: Map<string, EntityData[]>;

  /** @param definitions Those of the floor's puzzles; others are ignored. */
  constructor(
    readonly floor: FloorData,
    private readonly definitions: readonly PuzzleDefinition[],
    private readonly setup: Partial<WalkOptions> & PuzzleServiceOptions = {},
  ) {
    this.world = new World(floor, definitions);
    this.options = { searchBonus: setup.searchBonus ?? 0, revealAdjacent: setup.revealAdjacent ?? false };
    this.placed = groupBy(
      floor.entities.filter(({ kind }) => kind === 'puzzle'),
      ({ type }) => type,
    );
    this.console = this.openConsole();
  }

  /** Goes on from a `save()`. Throws an `InputError` if it is damaged, newer, or of another floor. */
  static resume(
    floor: FloorData,
    definitions: readonly PuzzleDefinition[],
    stored: unknown,
    setup: PuzzleServiceOptions = {},
  ): Walk {
    const saved = readSavedWalk(stored, floor);
    // What is replayed was logged when it happened.
    let heard: Logger | undefined;
    const walk = new Walk(floor, definitions, { ...setup, logger: { log: (...entry) => heard?.log(...entry) } });
    for (const { command, options } of saved.actions) {
      walk.options = options ?? walk.options;
      walk.run(command);
    }
    walk.options = saved.options;
    heard = setup.logger;
    return walk;
  }

  /** To be read only: send its commands through `run`. An undo replaces it. */
  get puzzles(): PuzzleConsole {
    return this.console;
  }

  get position(): Point {
    return this.world.position;
  }

  get finished(): boolean {
    return this.world.play.descended;
  }

  /** The stairs could be reached at the start, and no longer can. */
  get lost(): boolean {
    return this.world.isLost;
  }

  get turn(): number {
    return this.console.turn;
  }

  /** The tags of the keys carried. */
  get keys(): string[] {
    return [...this.world.keys.keys()];
  }

  /** What `use` would act on. */
  get usableHere(): EntityData[] {
    return usableHere(this.world, this.console);
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** Runs a floor command or a puzzle command. Nonsense gets a message and changes nothing. */
  run(line: string): WalkReply {
    const { verb } = splitCommand(line);
    if (verb === 'undo') return remark(this.undo() ? `Undone. ${this.whereabouts()}` : 'There is nothing to undo.');
    if (verb === 'map') return remark(drawPlayerView(this.world));
    if (verb === 'restart') {
      this.restart();
      return remark(`You start again. ${this.whereabouts()}`);
    }
    if (this.finished && verb !== 'help') return remark('You have left this floor. Type undo or restart to walk on.');

    const before = { world: this.world.mark(), progress: this.console.save(), messageCount: this.messages.length };
    const reply = this.perform(line);
    const changed = reply.turns > 0 || !isSameValue(this.console.save(), before.progress);
    if (changed) this.history.push({ command: line, options: { ...this.options }, ...before });
    const text = reply.gist ?? reply.message;
    // A key held against a wall is told once.
    if (text && (changed || this.messages.at(-1)?.text !== text)) this.messages.push({ turn: this.turn, text });
    return reply.message ? reply : { ...reply, message: `You take ${counted(reply.path.length, 'step')}.` };
  }

  /** False when there is nothing to undo. */
  undo(): boolean {
    const last = this.history.pop();
    if (last) this.windBack(last);
    return last !== undefined;
  }

  restart(): void {
    const [first] = this.history.splice(0);
    if (first) this.windBack(first);
    this.messages.length = 0;
  }

  save(): SavedWalk {
    const actions = this.history.map(({ command, options }, index) =>
      isSameValue(options, this.history[index - 1]?.options) ? { command } : { command, options },
    );
    return {
      formatVersion: WALK_FORMAT_VERSION,
      floor: fingerprintOf(this.floor),
      options: { ...this.options },
      actions,
    };
  }

  private perform(line: string): WalkReply {
    const { verb, argument } = splitCommand(line);
    const action = new Action(this.world, this.console, this.options);
    const command = FLOOR_COMMANDS.find(({ name }) => name === verb);
    if (command) {
      const understood = command.run(action, argument.split(/[\s,]+/).filter(Boolean));
      if (!understood) action.say(`Write it as: ${command.name} ${command.arguments}`);
      return { message: action.lines.join('\n'), turns: action.turns, path: action.path };
    }
    const reply = this.console.run(line);
    if (verb === 'look') action.say(describeSurroundings(this.world, this.console));
    if (verb !== 'look' || this.console.room.hasPuzzles) action.say(reply.message);
    if (reply.outcome === 'solved' && reply.puzzle) action.solved(reply.puzzle);
    if (reply.outcome === 'failed' && reply.puzzle?.hasFailedForGood) action.failedForGood(reply.puzzle);
    return { ...reply, message: action.lines.join('\n'), path: [] };
  }

  private whereabouts(): string {
    return `You are at ${spokenTile(this.floor, this.position)}, on turn ${this.turn}.`;
  }

  private windBack({ world, progress, messageCount }: HistoryEntry): void {
    this.world.windBack(world);
    this.console = this.openConsole(progress);
    this.messages.length = messageCount;
  }

  private openConsole(progress?: PlaytestProgress): PuzzleConsole {
    const { floor, placed, world } = this;
    return new PuzzleConsole(
      this.definitions.filter(({ id }) => placed.has(id)),
      {
        logger: this.setup.logger,
        clock: this.setup.clock,
        seed: floor.seed,
        progress,
        otherCommands: WALK_COMMANDS,
        isAtHand: (id) => placed.get(id)!.some((entity) => world.isWithinReach(entity)),
        describePlace: (id) => {
          const place = placed.get(id)!.find((entity) => world.sight.isSeen(entity));
          return place && `It stands at ${spokenTile(floor, place)}.`;
        },
        affectedObjects: (id) => floor.doors.filter(({ puzzleId }) => puzzleId === id).map((door) => door.id),
      },
    );
  }
}
