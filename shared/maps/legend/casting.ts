// Finds each mark's roles in the legend, and keeps count of what the legend and the map lack of each other.
import { nearest } from '../../documents/nearest';
import { quoted, shown } from '../../documents/wording';
import { allOf, type Condition } from '../../floor/condition';
import type { Switches } from '../../floor/floor-data';
import { InputError } from '../../input-error';
import type { Drawing, Label, Mark } from '../drawing/drawing';
import type { Findings, Spot } from './findings';
import { DEFAULT_KEY, entryIn, TEXT_LEGEND, type Legend, type LegendEntry, type MapOptions } from './legend';
import { LegendIndex } from './legend-index';
import { capturesOf, fieldsFor, isGlyph, mainLabel, namesOf } from './names';
import { rolesOf, type Role } from './role';
import { fieldMeant, fieldNamedBy } from './settings';
import { ownClassOf, ownRole } from './vocabulary';

/** Of these kinds a mark may have many names, and all that the legend knows apply. Of the others, the first does. */
const TOGETHER = new Set<Label['kind']>(['valued', 'terrain', 'tag']);

const fieldsReadBy = (value: unknown): string[] =>
  typeof value === 'object' && value ? Object.values(value).flatMap(fieldsReadBy) : [fieldNamedBy(value) ?? []].flat();

export const isSolid = (role: Role): boolean => role.is === 'wall' || (role.is === 'terrain' && !role.walkable);

/** Several names of one mark make one door with all their settings and conditions. Of their grounds, one that blocks counts. */
function combined(roles: Role[]): Role[] {
  const doors = roles.filter((role) => role.is === 'door');
  const settings = doors.flatMap(({ door }) => Object.entries(door)).filter(([, value]) => (value ?? false) !== false);
  const merged: Record<string, unknown> = {};
  for (const [name, value] of settings) {
    merged[name] = typeof value === 'object' ? allOf([merged[name] as Condition | undefined, value]) : value;
  }
  const door = doors.slice(0, 1).map((first) => ({ ...first, door: merged }));
  const others = new Map(roles.filter(({ is }) => is !== 'door').map((role) => [JSON.stringify(role), role]));
  return [...door, ...others.values()].sort((a, b) => Number(isSolid(a)) - Number(isSolid(b)));
}

export class Casting {
  /** The marks that neither the legend nor `ignore` names, each with where it is first drawn. */
  readonly unnamed = new Map<Mark, Spot>();
  private readonly legend: Legend;
  private readonly index: LegendIndex;
  /** The keys that are the name of something on the map, even if another name of it counts. */
  private readonly matched = new Set<string>();
  /** For each key that was used, the fields of the marks that it named. */
  private readonly fieldsSeen = new Map<string, Set<string>>();

  constructor(
    private readonly drawing: Drawing,
    options: MapOptions,
    private readonly findings: Findings,
    private readonly switches?: Switches,
  ) {
    this.legend = options.legend ?? {};
    this.index = new LegendIndex(drawing, options);
  }

  /** Undefined if the legend does not name it. `spot` is where the mark is first drawn. */
  rolesOf(mark: Mark, spot: Spot): Role[] | undefined {
    try {
      return this.named(mark) ?? this.builtIn(mark, spot);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.findings.add('error', error.message, spot);
      return [];
    }
  }

  /** For a mark that has no roles: unless `ignore` has one of its names, it is an error. */
  passOver(mark: Mark, spot: Spot): void {
    if (mark.isDerived || this.unnamed.has(mark) || namesOf(mark).some(({ name }) => this.index.ignores(name))) return;
    this.unnamed.set(mark, spot);
  }

  private named(mark: Mark): Role[] | undefined {
    const matches = this.index.matchesOf(mark);
    for (const { key } of matches) this.matched.add(key);
    if (matches.some(({ key, kind }) => kind === 'layer' && this.legend[key] === 'ignore')) return [];
    const [first] = matches;
    if (!first || (mark.isDerived && first.kind === 'layer')) return undefined;
    const counting = TOGETHER.has(first.kind) ? matches.filter(({ kind }) => kind === first.kind) : [first];
    const roles = counting.flatMap(({ key, name }) => {
      const entry = this.legend[key]!;
      if (typeof entry === 'string') return rolesOf(entry, mark.fields);
      const fields = fieldsFor(mark, capturesOf(key, name));
      const seen = this.fieldsSeen.get(key) ?? new Set();
      for (const field of fields.keys()) seen.add(field);
      this.fieldsSeen.set(key, seen);
      return rolesOf(entry, fields, this.switches);
    });
    return counting.length > 1 ? combined(roles) : roles;
  }

  /** The usual glyphs of a text map, and the classes that exports write. */
  private builtIn(mark: Mark, spot: Spot): Role[] | undefined {
    if (!isGlyph(mark)) {
      const name = ownClassOf(mark);
      return name === undefined || this.index.spellsOut(name) ? undefined : [ownRole(name, mark, this.switches)];
    }
    const { name } = mark.labels[0]!;
    const entry = entryIn(TEXT_LEGEND, name) ?? entryIn(this.legend, DEFAULT_KEY);
    if (entry !== undefined) return rolesOf(entry, mark.fields, this.switches);
    if (this.index.ignores(name)) return [];
    const glyph = quoted(name);
    const advice = name === '\t' ? 'Draw with spaces, not tabs.' : `Add it, as in ${glyph}: wall or ${glyph}: floor.`;
    this.findings.add('error', `The legend has no ${glyph}. ${advice}`, spot);
    return [];
  }

  /** Call it after the last `rolesOf`. */
  reportSlips(): void {
    const { marks, objects } = this.drawing;
    const idle = Object.keys(this.legend).filter((key) => key !== DEFAULT_KEY && !this.matched.has(key));
    const names = new Set(idle.length > 0 ? [...marks, ...objects].flatMap((mark) => mainLabel(mark)?.name ?? []) : []);
    for (const key of this.matched) names.delete(key);
    for (const key of idle)
      this.findings.addIdleEntry(key, this.drawing.format === 'text' ? undefined : nearest(key, names));
    for (const [key, seen] of this.fieldsSeen) this.reportFields(key, this.legend[key]!, seen);
  }

  private reportFields(key: string, entry: LegendEntry, seen: Set<string>): void {
    const read = fieldsReadBy(entry);
    const unread = [...seen].filter((name) => !fieldMeant(name, new Set(read)));
    // An empty field switches its rule off, so a slip in its name would lose a lock.
    for (const field of read.filter((name) => !fieldMeant(name, seen))) {
      const meant = nearest(field, unread);
      if (!meant) continue;
      const message = `No ${shown(key)} has a field ${quoted(field)}. Did you mean $${shown(meant)}?`;
      this.findings.addForSetting('error', message, 'legend', key);
    }
  }
}
