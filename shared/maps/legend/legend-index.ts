// Which key of a legend, or which pattern of `ignore`, speaks of a name on a map.
import type { Drawing, Label } from '../drawing/drawing';
import { DEFAULT_KEY, type MapOptions } from './legend';
import { folded } from './names';
import { Patterns } from './patterns';

export class LegendIndex {
  private readonly keys: Set<string>;
  /** Undefined where two keys differ only by case. */
  private readonly anyCase = new Map<string, string | undefined>();
  /** Keys that are exactly the name of something other than a layer. */
  private readonly spokenFor = new Set<string>();
  /** The keys that have a `*`. */
  private readonly starred: Patterns;
  private readonly spelt: Set<string>;
  private readonly patterns: Patterns;
  private readonly ignored = new Map<string, boolean>();

  constructor({ marks, objects }: Drawing, { legend = {}, ignore = [] }: MapOptions) {
    this.keys = new Set(Object.keys(legend).filter((key) => key !== DEFAULT_KEY));
    for (const key of this.keys) this.anyCase.set(folded(key), this.anyCase.has(folded(key)) ? undefined : key);
    for (const { labels } of [...marks, ...objects]) {
      for (const { name, kind } of labels) if (kind !== 'layer' && this.keys.has(name)) this.spokenFor.add(name);
    }
    this.starred = new Patterns([...this.keys].filter((key) => key.includes('*')));
    this.spelt = new Set(ignore.map(String));
    this.patterns = new Patterns([...this.spelt]);
  }

  /** A glyph matches only itself. The key for a value `walls` says nothing of the other values of a layer `Walls`. */
  keyFor({ name, kind }: Label): string | undefined {
    if (this.keys.has(name)) return name;
    if (kind === 'glyph') return undefined;
    const key = this.anyCase.get(folded(name));
    if (key !== undefined) return kind === 'layer' && this.spokenFor.has(key) ? undefined : key;
    // `door*` does not mean every `doorType=…`.
    return this.starred.fitting(name).find((one) => one.includes('=') === (kind === 'valued'));
  }

  ignores(name: string): boolean {
    if (!this.ignored.has(name)) this.ignored.set(name, this.patterns.fitting(name).length > 0);
    return this.ignored.get(name)!;
  }

  /** Whether `ignore` has this very name, and not only a pattern that fits it. */
  spellsOut(name: string): boolean {
    return this.spelt.has(name);
  }
}
