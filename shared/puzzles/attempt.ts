/** One player's work on a puzzle, from `solve` until it is solved, fails or resets. */
export class PuzzleAttempt {
  /** Play on a Conduit board. It may come from storage, so it is checked against the board at each use. */
  board: unknown;
  #completedSteps: readonly string[] = [];
  #currentInput = '';
  #succeeded: boolean | undefined;

  constructor(
    readonly puzzleId: string,
    /** In milliseconds, by the clock that the service was given. */
    readonly startedAt: number,
  ) {}

  get completedSteps(): readonly string[] {
    return this.#completedSteps;
  }

  get currentInput(): string {
    return this.#currentInput;
  }

  get isActive(): boolean {
    return this.#succeeded === undefined;
  }

  /** Undefined while the attempt is active. */
  get succeeded(): boolean | undefined {
    return this.#succeeded;
  }

  addStep(step: string): void {
    this.#completedSteps = [...this.#completedSteps, step];
  }

  setInput(input: string): void {
    this.#currentInput = input;
  }

  appendInput(more: string): void {
    this.#currentInput += more;
  }

  clearInput(): void {
    this.#currentInput = '';
  }

  complete(succeeded: boolean): void {
    this.#succeeded = succeeded;
  }

  /** Clears it for another try. */
  reset(): void {
    this.board = undefined;
    this.#completedSteps = [];
    this.#currentInput = '';
    this.#succeeded = undefined;
  }
}
