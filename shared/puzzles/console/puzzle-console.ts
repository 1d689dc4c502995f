import { groupBy } from '../../documents/group-by';
import { nearest } from '../../documents/nearest';
import { counted, listed } from '../../documents/wording';
import { foldCase, mechanicOf, type PuzzleDefinition } from '../definition';
import { parseTileTurn } from '../mechanics/conduit';
import { foldReply } from '../mechanics/replies';
import {
  belongsTo,
  FRESH_PLAYTEST,
  PLAYTEST_FORMAT_VERSION,
  restoreAttempt,
  savePuzzle,
  progressOf,
  type PlaytestProgress,
  type SavedPuzzle,
} from '../progress';
import { Puzzle, type PuzzleState } from '../puzzle';
import type { StepResult } from '../results';
import { findNamed, PuzzleRoom, type Named } from '../room';
import { PuzzleService, type PuzzleServiceOptions } from '../service';
import { describeCommands, PUZZLE_COMMANDS, REPLIES, splitCommand, type CommandHelp } from './commands';
import { describeBoard, describeChallenge, describePuzzle, describeRoom, describeUnplayable } from './describe';

export const TESTER = 'The tester';

interface PuzzleConsoleOptions extends PuzzleServiceOptions {
  /** Whether the player can reach a puzzle now. By default all stand in one room. */
  isAtHand?: (puzzleId: string) => boolean;
  /** Where a puzzle that is out of reach stands, as a sentence, if the player knows. */
  describePlace?: (puzzleId: string) => string | undefined;
  affectedObjects?: (puzzleId: string) => readonly (string | number)[];
  /** Commands that the caller runs itself, to be listed in help and completion. */
  otherCommands?: readonly CommandHelp[];
  /** Puzzles that the file has, but that an error keeps out of play. */
  unplayable?: readonly Named[];
  /** An earlier `save()` to go on from. */
  progress?: PlaytestProgress;
}

export interface ConsoleReply {
  /** All that the player would read. */
  message: string;
  /** For a narrow log, where `message` holds a board or a list: what happened, without those. Empty if nothing did. */
  gist?: string;
  /** The turns that the command took. The reset timers have already counted them. */
  turns: number;
  /** The puzzle that the command was about. */
  puzzle?: Puzzle;
  /** Set for a reply to a puzzle. After `solved`, the puzzle's affected objects are the caller's to act on. */
  outcome?: StepResult['outcome'];
}

const say = (message: string, puzzle?: Puzzle): ConsoleReply => ({ message, turns: 0, puzzle });

/** Text commands over the puzzle service, for one tester: the selected puzzle, the turns, and saving. */
export class PuzzleConsole {
  readonly service: PuzzleService;
  readonly commands: readonly CommandHelp[];
  readonly #isAtHand: (puzzleId: string) => boolean;
  readonly #describePlace: PuzzleConsoleOptions['describePlace'];
  /** Progress on puzzles that are not in play, such as one that is half-way through an edit. */
  readonly #setAside: SavedPuzzle[];
  /** What a puzzle had come to before an edit locked it again, in case that edit is undone. */
  readonly #beforeLock = new Map<Puzzle, SavedPuzzle>();
  readonly #unplayable: readonly Named[];
  readonly #byTypedId: Map<string, Puzzle[]>;
  #turn: number;
  #selectedId: string | undefined;
  #hintCheck: Puzzle | undefined;

  constructor(definitions: readonly PuzzleDefinition[], options: PuzzleConsoleOptions = {}) {
    const { progress = FRESH_PLAYTEST, isAtHand = () => true, otherCommands = [] } = options;
    const byId = new Map(definitions.map((definition) => [foldCase(definition.id), definition]));
    const isOfAnother = (one: SavedPuzzle) =>
      byId.has(foldCase(one.id)) && !belongsTo(one, byId.get(foldCase(one.id))!);
    const saved = new Map(progress.puzzles.filter((one) => !isOfAnother(one)).map((one) => [foldCase(one.id), one]));
    const puzzles = definitions.map((definition) => {
      const puzzle = new Puzzle(definition, options.affectedObjects?.(definition.id));
      if (options.progress) puzzle.restore(progressOf(definition, saved));
      return puzzle;
    });
    this.service = new PuzzleService(puzzles, options);
    for (const puzzle of puzzles) {
      const own = saved.get(foldCase(puzzle.id));
      if (own?.attempt) this.service.adoptAttempt(TESTER, puzzle, restoreAttempt(puzzle.definition, own.attempt));
      if (own && puzzle.state === 'Locked') this.#beforeLock.set(puzzle, own);
    }
    this.#byTypedId = groupBy(puzzles, ({ id }) => foldReply(id));
    this.commands = [...otherCommands, ...PUZZLE_COMMANDS];
    this.#isAtHand = isAtHand;
    this.#describePlace = options.describePlace;
    this.#unplayable = options.unplayable?.filter(({ id }) => id && !this.service.get(id)) ?? [];
    const inError = new Set(this.#unplayable.map(({ id }) => foldCase(id)));
    this.#setAside = progress.puzzles
      .filter((one) => !this.service.get(one.id) || isOfAnother(one))
      .map((one) => (inError.has(foldCase(one.id)) ? one : { ...one, removed: true }));
    this.#turn = progress.turn;
    this.#selectedId = progress.selected;
    this.#hintCheck = this.service.get(progress.hintCheck ?? '');
  }

  get turn(): number {
    return this.#turn;
  }

  /** The puzzle that replies go to. */
  get selected(): Puzzle | undefined {
    return this.service.get(this.#selectedId ?? '');
  }

  /** Also set while that puzzle is out of play. */
  get selectedId(): string | undefined {
    return this.#selectedId;
  }

  /** Turns the replies to a puzzle without beginning an attempt. A hint check on another is dropped. */
  select(id: string): void {
    if (id !== this.#selectedId && this.#hintCheck?.id !== id) this.#hintCheck = undefined;
    this.#selectedId = id;
  }

  /** The puzzle whose next hint waits for `pass` or `fail`. Any other command drops the check. */
  get hintCheck(): Puzzle | undefined {
    return this.#hintCheck;
  }

  /** The puzzles at hand. */
  get room(): PuzzleRoom {
    return new PuzzleRoom(this.service.everywhere.puzzles.filter(({ id }) => this.#isAtHand(id)));
  }

  states(): Record<string, PuzzleState> {
    return Object.fromEntries(this.service.everywhere.puzzles.map(({ id, state }) => [id, state]));
  }

  save(): PlaytestProgress {
    const inPlay = this.service.everywhere.puzzles.flatMap((puzzle) => {
      const held = puzzle.state === 'Locked' && this.#beforeLock.get(puzzle);
      if (held) return { ...held, hintsRevealed: puzzle.hintsRevealed, removed: undefined };
      return savePuzzle(puzzle, this.service.currentAttempt(TESTER, puzzle)) ?? [];
    });
    const played = new Set(inPlay.map(({ id }) => foldCase(id)));
    return {
      formatVersion: PLAYTEST_FORMAT_VERSION,
      turn: this.#turn,
      selected: this.#selectedId,
      hintCheck: this.#hintCheck?.id,
      puzzles: [...inPlay, ...this.#setAside.filter(({ id }) => !played.has(foldCase(id)))],
    };
  }

  /** For turns spent on something else, such as walking. Gives a line for each puzzle that reset. */
  passTurns(turns: number, justFailed?: Puzzle): string[] {
    this.#turn += turns;
    this.#hintCheck = undefined;
    return this.service.processResets(turns, justFailed).map(({ name }) => `${name} has reset.`);
  }

  run(line: string): ConsoleReply {
    const { verb, argument } = splitCommand(line);
    const checked = this.#hintCheck;
    this.#hintCheck = undefined;
    if (checked && (verb === 'pass' || verb === 'fail')) return this.#hint(checked, verb === 'pass');
    switch (verb) {
      case 'look':
        return say([describeRoom(this.room), ...this.#unplayable.map(describeUnplayable)].join('\n'));
      case 'examine':
        return this.#withPuzzle(argument, (puzzle) => this.#examine(puzzle));
      case 'solve':
        return this.#withPuzzle(argument, (puzzle) => this.#solve(puzzle), { selects: true });
      case 'hint':
        return this.#withPuzzle(argument, (puzzle) => this.#hint(puzzle));
      case 'reset':
        return this.#withPuzzle(argument, (puzzle) => this.#reset(puzzle));
      case 'activate':
      case 'input':
      case 'answer':
      case 'rotate':
      case 'pass':
      case 'fail':
        return this.#reply(verb, argument);
      case 'wait':
        return this.#wait(argument.trim() || '1');
      case 'help':
        return { ...say(describeCommands(this.commands)), gist: '' };
      default:
        return say(this.#unknown(verb));
    }
  }

  get #chosen(): Named | undefined {
    return this.selected ?? this.#unplayable.find(({ id }) => id === this.#selectedId);
  }

  /** Without a name, the selected puzzle is meant, or the only one here. */
  #withPuzzle(argument: string, act: (puzzle: Puzzle) => ConsoleReply, { selects = false } = {}): ConsoleReply {
    const name = argument.trim();
    const matches = name ? this.#named(name) : this.#implied;
    if (matches.length === 1) {
      const match = matches[0]!;
      // Selected even when refused, so that the next reply cannot cost another puzzle an attempt.
      if (selects) this.select(match.id);
      return match instanceof Puzzle ? act(match) : say(describeUnplayable(match));
    }
    if (matches.length > 1) {
      const ids = matches.map(({ id }) => id);
      return say(`Which puzzle do you mean: ${listed(ids, 'or')}?`);
    }
    const [elsewhere] = this.service.everywhere.find(name);
    if (elsewhere) return this.#outOfReach(elsewhere);
    return say(name ? `No puzzle here is called "${name}". Type look to list them.` : describeRoom(this.room));
  }

  get #implied(): Named[] {
    const chosen = this.#chosen;
    return chosen && this.#isAtHand(chosen.id) ? [chosen] : this.room.puzzles;
  }

  /** An id is looked up, so that a command costs the same however many puzzles there are. */
  #named(name: string): Named[] {
    const withId = this.#byTypedId.get(foldReply(name))?.filter(({ id }) => this.#isAtHand(id)) ?? [];
    return findNamed([...(withId.length > 0 ? withId : this.room.puzzles), ...this.#unplayable], name);
  }

  #outOfReach({ id, name }: Puzzle): ConsoleReply {
    return say(`${name} is not within reach. ${this.#describePlace?.(id) ?? ''}`.trimEnd());
  }

  #examine(puzzle: Puzzle): ConsoleReply {
    const next = this.service.refusalOf(puzzle)?.message ?? this.#challenge(puzzle);
    const message = puzzle.state === 'Solved' ? describePuzzle(puzzle) : `${describePuzzle(puzzle)}\n${next}`;
    return { ...say(message, puzzle), gist: '' };
  }

  #solve(puzzle: Puzzle): ConsoleReply {
    const result = this.service.beginAttempt(TESTER, puzzle);
    if (!('attempt' in result)) return say(result.message, puzzle);
    return { ...say(`${result.message}\n${this.#challenge(puzzle)}`, puzzle), gist: result.message };
  }

  #challenge(puzzle: Puzzle): string {
    const board = puzzle.definition.conduitData ? `${this.#board(puzzle)}\n` : '';
    return board + describeChallenge(puzzle, this.service.currentAttempt(TESTER, puzzle));
  }

  #board(puzzle: Puzzle): string {
    return describeBoard(this.service.boardPlay(TESTER, puzzle));
  }

  #hint(puzzle: Puzzle, checkPassed?: boolean): ConsoleReply {
    const { outcome, message } = this.service.requestHint(TESTER, puzzle, checkPassed);
    if (outcome !== 'check-needed') return say(message, puzzle);
    this.#hintCheck = puzzle;
    return say(`${message}\nDecide it with: pass or fail`, puzzle);
  }

  #reset(puzzle: Puzzle): ConsoleReply {
    if (this.service.resetPuzzle(puzzle)) return say(`${puzzle.name} is reset, with all its attempts back.`, puzzle);
    const why = puzzle.hasFailedForGood
      ? 'cannot be reset: it has failed for good'
      : 'has not failed, so there is nothing to reset';
    return say(`${puzzle.name} ${why}.`, puzzle);
  }

  #reply(verb: string, argument: string): ConsoleReply {
    const puzzle = this.#chosen;
    if (!puzzle) return say('No puzzle is selected. Begin with: solve <puzzle>');
    if (!(puzzle instanceof Puzzle)) return say(describeUnplayable(puzzle));
    if (!this.#isAtHand(puzzle.id)) return this.#outOfReach(puzzle);
    const { verbs, usage } = REPLIES[mechanicOf(puzzle.definition)];
    if (!verbs.includes(verb)) return say(`${puzzle.name} does not take "${verb}". ${usage}`, puzzle);
    const result = this.#submit(puzzle, verb, argument);
    if (!result) return say(usage, puzzle);
    const lines = [result.message];
    if (result.outcome === 'turned') lines.push(this.#board(puzzle));
    if (result.outcome === 'solved') {
      const reward = this.service.applyReward(TESTER, puzzle);
      if (reward.outcome === 'granted') lines.push(reward.message);
      const unlocked = result.unlocked.map(({ name }) => name);
      if (unlocked.length > 0) lines.push(`Unlocked: ${listed(unlocked, 'and')}.`);
    }
    const resets = this.passTurns(1, result.outcome === 'failed' ? puzzle : undefined);
    // Like a plain step, a turned tile is no news.
    const gist = result.outcome === 'turned' ? resets.join('\n') : undefined;
    return { message: [...lines, ...resets].join('\n'), gist, turns: 1, puzzle, outcome: result.outcome };
  }

  /** Undefined when the command lacks its argument. */
  #submit(puzzle: Puzzle, verb: string, argument: string): StepResult | undefined {
    if (verb === 'pass' || verb === 'fail') return this.service.decideAttempt(TESTER, puzzle, verb === 'pass');
    if (verb === 'input' && argument) return this.service.attemptSolve(TESTER, puzzle, argument);
    const words = argument.trim();
    if (!words) return undefined;
    if (verb === 'activate') return this.service.validateStep(TESTER, puzzle, words);
    if (verb === 'answer') return this.service.attemptSolve(TESTER, puzzle, words);
    const tile = parseTileTurn(words);
    return tile && this.service.rotateTile(TESTER, puzzle, tile);
  }

  #wait(count: string): ConsoleReply {
    if (!/^0*[1-9]\d{0,9}$/.test(count)) return say('Give the turns as a whole number of 1 or more, as in: wait 3');
    const turns = Number(count);
    return { message: [`You wait ${counted(turns, 'turn')}.`, ...this.passTurns(turns)].join('\n'), turns };
  }

  #unknown(verb: string): string {
    if (!verb) return 'Type help to list the commands.';
    const near = nearest(
      verb,
      this.commands.map(({ name }) => name),
    );
    const guess = near ? ` Did you mean ${near}?` : '';
    return `There is no command "${verb}".${guess} Type help to list them.`;
  }
}
