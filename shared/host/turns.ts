/** Runs work one piece at a time, in the order asked. A failure does not hold up the rest. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  get isBusy(): boolean {
    return this.#unfinished > 0;
  }

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#unfinished++;
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined).then(() => this.#unfinished--);
    return result;
  }

  async finish(): Promise<void> {
    await this.#last;
  }
}
