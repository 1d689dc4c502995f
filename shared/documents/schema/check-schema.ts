import type { ErrorObject, ValidateFunction } from 'ajv';
import { DOCUMENT_CODES } from '../codes';
import { explainValue } from './explain-value';
import { formatKey } from '../edit/format-value';
import { plainValue, writtenSpan, type DocumentNode, type Entry, type MapNode, type ScalarNode } from '../nodes';
import { formatOf } from '../parse/parse-document';
import { asGuess, replaceWith, type Report } from '../report';
import { allowsType, childSchema, knownKey, matchIgnoringCase, schemaAt, type Schema } from './schema';
import { pathOf, type Site } from './site';
import { reportRepeat } from '../parse/tree-rules';
import type { ValuePath } from '../types';
import { reportUnknownKey } from './unknown-keys';
import { quoted, shown } from '../wording';
import { isMisreadNumber } from '../parse/yaml-scalars';

interface SchemaFormat {
  schema: Schema;
  /** The same schema, compiled. */
  validate: ValidateFunction;
}

interface CheckOptions {
  /**
   * Where the node lies in its document, to check one level or puzzle alone: `['puzzles', 3]`.
   * What the schema says of the blocks around it is left out.
   */
  at?: ValuePath;
  /** The node's own key, for messages about a node that has no text to point at. */
  entry?: Entry;
  /** Keys of the node whose values are checked apart, and left out here. Their own kind is still checked. */
  shallow?: readonly string[];
  /** The node is all of its file, so a key that is unknown in it belongs nowhere around it either. */
  isWholeFile?: boolean;
}

/** Stands for a value that fits no type although JavaScript's would: `3.0` as a whole number, a date, `.nan`. */
const MISFIT = Symbol('misfit');

/** Later items of a list are checked one by one, since Ajv keeps every error. More than any `maxItems` of ours. */
const ITEMS_AT_ONCE = 256;

const pointerTo = (path: ValuePath): string =>
  path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** The game takes any empty value, such as 0 or [], for a block that may be `false`. */
const isSwitchedOff = ({ node, schema }: Site): boolean =>
  allowsType(schema, 'object') &&
  allowsType(schema, 'boolean') &&
  (node.kind === 'scalar' ? !node.value : node.kind === 'list' && node.items.length === 0);

/** Makes the plain value for Ajv, and on the way reports what only the text shows. */
class Reader {
  readonly sites = new Map<string, Site>();
  /** The lists that were cut short, each with the means to reach its other items. */
  readonly longLists: { values: unknown[]; length: number; siteAt: (index: number) => Site }[] = [];
  private readonly isJson: boolean;

  constructor(
    private readonly root: Schema,
    private readonly report: Report,
    private readonly options: CheckOptions,
  ) {
    this.isJson = formatOf(report.file.path) === 'json';
  }

  read(site: Site, pointer: string, isShallow = false): unknown {
    const { node, schema } = site;
    this.sites.set(pointer, site);
    if (isSwitchedOff(site)) return false;
    if (node.kind === 'scalar') return this.scalar(node, site);
    if (isShallow) return node.kind === 'list' ? [] : {};
    if (node.kind === 'map')
      return schema.properties || schema.additionalProperties ? this.map(node, site, pointer) : plainValue(node);

    const itemSchema = childSchema(this.root, schema, 0);
    if (!itemSchema || !schema.items) return plainValue(node);
    const { items } = node;
    const siteAt = (index: number): Site => ({ node: items[index]!, schema: itemSchema, step: index, parent: site });
    const values = items.slice(0, ITEMS_AT_ONCE).map((_, index) => this.read(siteAt(index), `${pointer}/${index}`));
    if (items.length > values.length) this.longLists.push({ values, length: items.length, siteAt });
    return values;
  }

  private scalar(node: ScalarNode, { schema, step }: Site): unknown {
    if (schema.type === undefined && !schema.enum) return node.value;
    const isNumeric = allowsType(schema, 'number') || allowsType(schema, 'integer');
    if (isNumeric && isMisreadNumber(node)) {
      reportMisreadNumber(this.report, node);
      return node.value;
    }
    if (node.type === 'date' || (typeof node.value === 'number' && !Number.isFinite(node.value))) return MISFIT;
    if (node.type === 'float' && allowsType(schema, 'integer') && !allowsType(schema, 'number')) return MISFIT;

    const takesAnyCase = this.isJson && step === 'type';
    const choice = takesAnyCase && node.type === 'string' && matchIgnoringCase(node.source, schema.enum ?? []);
    if (!choice) return node.value;
    if (choice !== node.source) this.reportCase(node, choice);
    return choice;
  }

  private map(node: MapNode, site: Site, pointer: string): unknown {
    const seen = new Map<string, Entry>();
    const pairs: [string, unknown][] = [];
    for (const entry of node.entries) {
      const name = (this.isJson && knownKey(site.schema, entry.key)) || String(entry.key);
      const schema = childSchema(this.root, site.schema, name);
      if (!schema) {
        if (site.schema.additionalProperties === false) this.reportUnknown(site, entry);
        continue;
      }
      if (name !== String(entry.key)) this.reportCase(entry.keyNode, name);
      if (this.isJson && seen.has(name)) reportRepeat(this.report, seen.get(name)!, entry);
      seen.set(name, entry);

      const isShallow = !site.parent && (this.options.shallow?.includes(name) ?? false);
      const child = { node: entry.value, schema, step: name, parent: site, entry };
      pairs.push([name, this.read(child, pointer + pointerTo([name]), isShallow)]);
    }
    return Object.fromEntries(pairs);
  }

  private reportUnknown(site: Site, entry: Entry): void {
    const { root, options } = this;
    const [here, above] = [pathOf(site), options.isWholeFile ? (options.at ?? []) : []];
    const format = above.length > 0 ? { ...schemaAt(root, above), $defs: root.$defs } : root;
    reportUnknownKey(this.report, format, site, entry, here.slice(above.length));
  }

  private reportCase(node: ScalarNode, name: string): void {
    const message = `${quoted(node.source)} should be written "${name}". The game takes either, but a strict reader does not.`;
    this.report.add(DOCUMENT_CODES['letter-case'], node.span, message, replaceWith(node.span, formatKey(name, 'json')));
  }
}

export function reportMisreadNumber(report: Report, node: ScalarNode): void {
  const [span, start] = [writtenSpan(node), `PyYAML reads ${shown(node.source)} as ${node.value}`];
  if (node.source.includes(':')) {
    report.add(DOCUMENT_CODES['misread-number'], span, `${start}, like minutes and seconds. Write one plain number.`);
  } else {
    const meant = String(Number(node.source.replaceAll('_', '')));
    const message = `${start}, because a leading zero makes it octal. Write ${meant}.`;
    report.add(DOCUMENT_CODES['misread-number'], span, message, asGuess(replaceWith(node.span, meant)));
  }
}

/** The value inside the blocks that lead to it. A list on the way holds it as its only item. */
function wrap(value: unknown, root: Schema, at: ValuePath): { data: unknown; pointer: string } {
  const isList = (k: number) => schemaAt(root, at.slice(0, k))?.items !== undefined;
  const data = at.reduceRight((inner, step, k) => (isList(k) ? [inner] : { [step]: inner }), value);
  return { data, pointer: pointerTo(at.map((step, k) => (isList(k) ? 0 : step))) };
}

/** Of a value that is wrong in several ways, only the first is worth saying. */
const isFirstFor = (reported: Set<Site>, site: Site, error: ErrorObject): boolean =>
  error.keyword === 'required' || (!reported.has(site) && Boolean(reported.add(site)));

/**
 * Reports where the node departs from its schema, and returns its plain value with known keys only, in the schema's
 * letter case. The value fits the schema if no error was added.
 *
 * Keys are unknown where `additionalProperties` is false. Keep to the keywords of `Schema`, with `pattern` and
 * the length bounds: `oneOf` and `if` get only a general message.
 */
export function checkSchema(
  node: DocumentNode,
  format: SchemaFormat,
  report: Report,
  options: CheckOptions = {},
): unknown {
  const { at = [], entry } = options;
  const site = { node, schema: schemaAt(format.schema, at) ?? {}, step: at.at(-1), entry, at };
  return checkSite(site, format, report, options);
}

function checkSite(top: Site, format: SchemaFormat, report: Report, options: CheckOptions): unknown {
  const reader = new Reader(format.schema, report, options);
  const value = reader.read(top, '');

  const { data, pointer } = wrap(value, format.schema, pathOf(top));
  const reported = new Set<Site>();
  for (const error of format.validate(data) ? [] : (format.validate.errors ?? [])) {
    const site = error.instancePath.startsWith(pointer) && reader.sites.get(error.instancePath.slice(pointer.length));
    if (site && isFirstFor(reported, site, error)) explainValue(report, format.schema, site, error);
  }
  for (const { values, length, siteAt } of reader.longLists) {
    while (values.length < length) values.push(checkSite(siteAt(values.length), format, report, options));
  }
  return value;
}
