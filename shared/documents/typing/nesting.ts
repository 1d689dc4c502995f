import type { ValuePath } from '../types';
import type { Token } from './tokens';

interface Collection {
  isMap: boolean;
  isFlow: boolean;
  /** Where its entries start. In brackets, it is unknown until the first. */
  column?: number;
  /** The key or index of the entry being written. */
  step: string | number;
  keys: string[];
}

const MERGE_KEY = '<<';

/** The maps and lists that are open after a run of tokens. */
export class Nesting {
  /** From the outermost in. */
  readonly open: Collection[] = [];
  /** Whether the last key, dash or comma has no value yet. */
  awaitsValue = true;
  /** How far this text last indented a map under a key. */
  indent = 2;

  get innermost(): Collection | undefined {
    return this.open.at(-1);
  }

  get inFlow(): boolean {
    return this.innermost?.isFlow ?? false;
  }

  get column(): number {
    return (this.inFlow ? this.open.findLast(({ isFlow }) => !isFlow) : this.innermost)?.column ?? -1;
  }

  get path(): ValuePath {
    return this.open.map(({ step }) => step).filter((step) => step !== MERGE_KEY);
  }

  /** A bracket that was left open does not swallow the rest of the file. */
  beginLine(column: number, firstCharacter: string): void {
    if (column > this.column || ']}#'.includes(firstCharacter)) return;
    while (this.inFlow) this.open.pop();
  }

  /** Closes the blocks that an entry at this column is outside of. */
  closeBeyond(column: number): void {
    while (!this.inFlow && this.column > column) {
      this.open.pop();
      this.awaitsValue = false;
    }
  }

  take({ kind, text, column, startsLine }: Token): void {
    if (kind === 'comment') return;
    if (this.inFlow) this.innermost!.column ??= column;
    if (kind === 'property' || kind === 'header') return;

    if (kind === 'key') {
      const map = this.inFlow ? this.innermost! : this.#enter(true, column, startsLine);
      const key = `"'`.includes(text[0]!) ? text.slice(1, -1) : text;
      if (map.isMap) map.keys.push((map.step = key));
    } else if (kind === 'dash') this.#nextItem(this.#enter(false, column, startsLine));
    else if (kind === 'comma') this.#nextItem(this.innermost!);
    else if (kind === 'open') this.open.push({ isMap: text === '{', isFlow: true, step: 0, keys: [] });
    else if (kind === 'close') this.open.pop();

    const startsItem = kind === 'dash' || ((kind === 'open' || kind === 'comma') && !this.innermost!.isMap);
    this.awaitsValue = kind === 'key' || startsItem;
  }

  #nextItem(collection: Collection): void {
    if (!collection.isMap) collection.step = Number(collection.step) + 1;
  }

  #enter(isMap: boolean, column: number, startsLine: boolean): Collection {
    this.closeBeyond(column);
    // A list may stand at the column of its own key, and then the next key ends it.
    if (isMap && this.column === column && !this.innermost!.isMap) this.open.pop();
    const outer = this.innermost;
    if (outer?.column === column && outer.isMap === isMap) return outer;
    if (outer?.isMap && isMap && startsLine && this.awaitsValue) this.indent = column - this.column;
    this.open.push({ isMap, isFlow: false, column, step: -1, keys: [] });
    return this.innermost!;
  }
}
