/** Runs work one piece at a time, in the order asked. A failure does not hold up the rest. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }

  async finish(): Promise<void> {
    await this.#last;
  }
}
