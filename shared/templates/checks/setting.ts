import { entriesOf, entryOf, itemsOf, writtenSpan, type DocumentNode, type Entry } from '../../documents/nodes';
import { allowsType, childSchema, type Schema } from '../../documents/schema/schema';
import type { Span } from '../../documents/types';
import { TEMPLATE_SCHEMA } from '../template-schema';

/**
 * A place in a level, written or not, for the checks that compare settings.
 * A value that the schema refuses reads as NaN or undefined, so that one mistake is not reported twice.
 */
export class Setting {
  /** While a file is typed in, its unchanged levels are asked the same things at every key. */
  #below: Map<string, Setting> | undefined;
  #items: readonly Setting[] | undefined;

  constructor(
    readonly name: string,
    readonly node: DocumentNode | undefined,
    readonly schema: Schema,
    private readonly entry?: Entry,
    private readonly parent?: Setting,
  ) {}

  at(key: string): Setting {
    const known = this.#below?.get(key);
    if (known) return known;
    const entry = entryOf(this.node, key) ?? entryOf(this.node, Number(key));
    const setting = new Setting(key, entry?.value, childSchema(TEMPLATE_SCHEMA, this.schema, key) ?? {}, entry, this);
    (this.#below ??= new Map()).set(key, setting);
    return setting;
  }

  get items(): readonly Setting[] {
    const schema = childSchema(TEMPLATE_SCHEMA, this.schema, 0) ?? {};
    return (this.#items ??= itemsOf(this.node).map((item) => new Setting(this.name, item, schema, undefined, this)));
  }

  /** The keys that are written in this block and that the format knows. */
  get children(): Setting[] {
    const known = entriesOf(this.node).filter(({ key }) => childSchema(TEMPLATE_SCHEMA, this.schema, key));
    return known.map(({ key }) => this.at(String(key)));
  }

  get isWritten(): boolean {
    return this.node !== undefined && !(this.node.kind === 'scalar' && this.node.type === 'null');
  }

  /** What is written, or else the default. */
  get value(): unknown {
    if (!this.isWritten) return this.schema.default;
    return this.node?.kind === 'scalar' ? this.node.value : undefined;
  }

  get number(): number {
    const { value, schema } = this;
    const isInRange =
      typeof value === 'number' && value >= (schema.minimum ?? 0) && value <= (schema.maximum ?? Infinity);
    const isWhole = allowsType(schema, 'integer') || schema.multipleOf === 1;
    return isInRange && (!isWhole || Number.isInteger(value)) ? value : NaN;
  }

  get text(): string | undefined {
    const { value, schema } = this;
    return typeof value === 'string' && (schema.enum?.includes(value) ?? true) ? value : undefined;
  }

  /** For a message: "max_room_size (10 by default)". */
  get stated(): string {
    return `${this.name} (${String(this.value)}${this.isWritten ? '' : ' by default'})`;
  }

  /** A plain value, a block's key, or the nearest thing above that is written. */
  get span(): Span {
    const { node, entry, parent } = this;
    if (!node) return parent!.span;
    if (entry && (node.kind !== 'scalar' || !this.isWritten)) return writtenSpan(entry.keyNode);
    return node.kind === 'map' && !node.alias && node.written[0] ? node.written[0].keyNode.span : writtenSpan(node);
  }
}

/** The level itself, and then each of its special rooms: the places that hold doors, traps, spawns and puzzles. */
export const scopesOf = (level: Setting): Setting[] => [level, ...level.at('special_rooms').items];

/** The blocks whose `guaranteed_spawns` go into each room of a kind. */
export const roomKindsOf = (level: Setting): Setting[] => [level.at('secret_rooms'), level.at('dead_ends')];

/** Every place that may hold `guaranteed_spawns`. */
export const stockedPlacesOf = (level: Setting): Setting[] => [...scopesOf(level), ...roomKindsOf(level)];
