export const NO_COVER = 0;
const MOST_SHELVES = 60_000;

interface Shelf<Scene> {
  scene: Scene | undefined;
  /** For the scenes that have a further layer. */
  further: Map<number, Shelf<Scene>> | undefined;
}

/** The scenes made so far, found by a few small numbers. Floors of one level share most of theirs. */
export class SceneStock<Scene, Cover extends object> {
  private readonly all: Shelf<Scene> = { scene: undefined, further: undefined };
  private shelfCount = 0;
  private readonly covers: Cover[] = [];
  private readonly kindsByText = new Map<string, number>();

  get isFull(): boolean {
    return this.shelfCount > MOST_SHELVES;
  }

  shelfOf(key: number, within = this.all): Shelf<Scene> {
    const shelves = (within.further ??= new Map());
    let shelf = shelves.get(key);
    if (!shelf) {
      shelves.set(key, (shelf = { scene: undefined, further: undefined }));
      this.shelfCount++;
    }
    return shelf;
  }

  /** For each tile, a number that is equal for equal covers on every floor. */
  kindsOf(covers: readonly (Cover | undefined)[], tileCount: number): Uint32Array {
    const kinds = new Uint32Array(tileCount);
    const met = new Map<Cover, number>();
    for (let at = 0; at < covers.length; at++) {
      const cover = covers[at];
      if (!cover) continue;
      if (!met.has(cover)) met.set(cover, this.kindOf(cover));
      kinds[at] = met.get(cover)!;
    }
    return kinds;
  }

  coverOf(kind: number): Cover {
    return this.covers[kind - 1]!;
  }

  private kindOf(cover: Cover): number {
    const text = JSON.stringify(cover);
    if (!this.kindsByText.has(text)) this.kindsByText.set(text, this.covers.push(cover));
    return this.kindsByText.get(text)!;
  }
}
