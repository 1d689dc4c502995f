// Which key of a legend, or which pattern of `ignore`, speaks of a name on a map.
import type { Drawing, Label, Mark } from '../drawing/drawing';
import { DEFAULT_KEY, type Legend, type LegendEntry, type MapOptions } from './legend';
import { fieldsFor, folded, namesOf } from './names';
import { Patterns } from './patterns';
import { fieldMeant, fieldNamedBy } from './settings';

/** The fields from which an entry's links read where they lead. */
const destinationFields = (entry: LegendEntry): string[] =>
  [entry].flat().flatMap((value) => {
    const link = typeof value === 'object' && value.link;
    return link && typeof link === 'object'
      ? [link.area, link.to].flat().flatMap((one) => fieldNamedBy(one) ?? [])
      : [];
  });

export class LegendIndex {
  private readonly legend: Legend;
  private readonly keys: Set<string>;
  /** Undefined where two keys differ only by case. */
  private readonly anyCase = new Map<string, string | undefined>();
  /** Keys that are exactly the name of something other than a layer. */
  private readonly spokenFor = new Set<string>();
  /** The keys that are exactly the name of a class or an entity. */
  private readonly classes = new Set<string>();
  /** The keys that have a `*`. */
  private readonly starred: Patterns;
  private readonly spelt: Set<string>;
  private readonly patterns: Patterns;
  private readonly ignored = new Map<string, boolean>();

  constructor({ marks, objects }: Drawing, { legend = {}, ignore = [] }: MapOptions) {
    this.legend = legend;
    this.keys = new Set(Object.keys(legend).filter((key) => key !== DEFAULT_KEY));
    for (const key of this.keys) this.anyCase.set(folded(key), this.anyCase.has(folded(key)) ? undefined : key);
    for (const { labels } of [...marks, ...objects]) {
      for (const { name, kind } of labels) {
        if (kind !== 'layer' && this.keys.has(name)) this.spokenFor.add(name);
        if ((kind === 'class' || kind === 'entity') && this.keys.has(name)) this.classes.add(name);
      }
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

  /** A class of warps may share its name with the layer of their pictures, or with a tag that their ends have too. */
  private isNamesake(key: string, { kind }: Label, mark: Mark): boolean {
    if ((kind !== 'layer' && kind !== 'tag') || !this.classes.has(key)) return false;
    const read = destinationFields(this.legend[key]!);
    return read.length > 0 && !read.some((field) => fieldMeant(field, fieldsFor(mark)));
  }

  /** Each name of the mark that the legend has, with its key, in the order in which they count. */
  matchesOf(mark: Mark): (Label & { key: string })[] {
    return namesOf(mark).flatMap((label) => {
      const key = this.keyFor(label);
      return key === undefined || this.isNamesake(key, label, mark) ? [] : { key, ...label };
    });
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
