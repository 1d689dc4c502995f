// Ajv says that a value is wrong; this says why, in a designer's words.
import type { ErrorObject } from 'ajv';
import { DOCUMENT_CODES } from '../codes';
import { formatScalar } from '../edit/format-value';
import { withCommas } from '../limits';
import { lineEnd } from '../lines';
import { meantValue, percentageAdvice, type Advice } from './meant-value';
import { essenceOf, nearest } from '../nearest';
import { entriesOf, innerSpan, numberOf, stringOf, type DocumentNode, writtenSpan } from '../nodes';
import type { Span } from '../types';
import { formatOf } from '../parse/parse-document';
import { asGuess, replaceWith, type DiagnosticKind, type Report } from '../report';
import { allowsType, childSchema, isProbability, type Schema } from './schema';
import { markOf, pathOf, subjectAt, type Site } from './site';
import { meantKey } from './unknown-keys';
import { listed, quoted, shown } from '../wording';

type Finding = Advice & { kind: DiagnosticKind };

function boundsOf({ minimum, maximum, 'x-limit': limit }: Schema): string {
  if (minimum === undefined) return maximum === undefined ? '' : ` up to ${withCommas(maximum)}`;
  return maximum === undefined || limit
    ? ` of ${minimum} or more`
    : ` from ${withCommas(minimum)} to ${withCommas(maximum)}`;
}

/** What the schema takes, to follow "must be". */
export function expectation(schema: Schema): string {
  if (schema['x-expected']) return schema['x-expected'];
  if (schema.enum) return listed(schema.enum.map(String), 'or');
  if (allowsType(schema, 'object')) {
    const keys = Object.keys(schema.properties ?? {}).slice(0, 3);
    return keys.length > 0 ? `a block with keys such as ${listed(keys, 'and')}` : 'a block of keys and values';
  }
  if (allowsType(schema, 'array')) return 'a list';
  if (allowsType(schema, 'integer') || schema.multipleOf === 1) return `a whole number${boundsOf(schema)}`;
  if (allowsType(schema, 'number')) return `a number${boundsOf(schema)}`;
  return allowsType(schema, 'string') ? 'text' : 'true or false';
}

function describeNode(node: DocumentNode): string {
  if (node.kind !== 'scalar') return node.kind === 'map' ? 'a block' : 'a list';
  if (node.type === 'string') return `the text ${quoted(node.source)}`;
  if (node.type === 'date') return `the date ${node.source}`;
  const isDisguised = node.type === 'bool' && node.source.toLowerCase() !== String(node.value);
  return isDisguised ? `${node.source}, which YAML reads as ${node.value}` : shown(node.source);
}

function explainEmpty(report: Report, site: Site, subject: string): Finding {
  const { node, schema, parent, step } = site;
  const isRequired = parent?.schema.required?.includes(String(step)) ?? false;
  const state = node.span.start === node.span.end ? 'empty' : 'null';
  const message = `${subject} is ${state}, but must be ${expectation(schema)}.${isRequired ? '' : ' Fill it in, or remove it.'}`;
  const blank = allowsType(schema, 'array') ? '[]' : allowsType(schema, 'object') ? '{}' : undefined;
  const { text } = report.file;
  const gap = state === 'empty' && text[node.span.start - 1] !== ' ' ? ' ' : '';
  const canFill = blank && !node.alias && site.entry && (state === 'null' || /[: ]/.test(text[node.span.start - 1]!));
  // Lines that should be inside the block may have lost their indentation, so this is only a guess.
  const fix = canFill ? asGuess(replaceWith(node.span, gap + blank, `Write ${blank}`)) : undefined;
  return { kind: DOCUMENT_CODES['empty-value'], message, fix };
}

/** A block is empty because its first line is not indented, so that line is the one to mend. */
function explainLostIndent(report: Report, { node, schema, entry, parent }: Site): PlacedFinding | undefined {
  if (node.span.start !== node.span.end || !entry || parent?.node.kind !== 'map' || parent.node.flow) return undefined;
  const siblings = parent.node.written;
  const next = siblings[siblings.indexOf(entry) + 1];
  if (!next || !Object.hasOwn(schema.properties ?? {}, next.key)) return undefined;
  const isRepeat = siblings.some((other) => other !== next && other.key === next.key);
  const isOwn = Object.hasOwn(parent.schema.properties ?? {}, next.key);
  if (isOwn && !isRepeat) return undefined;
  const span = writtenSpan(next.keyNode);
  const indent = replaceWith({ start: span.start, end: span.start }, '  ', 'Indent it');
  const isOneLine = next.value.span.end <= lineEnd(report.file.text, span.start);
  const message = `${shown(next.key)} is not indented under ${shown(entry.key)}, which is left empty.`;
  return { kind: DOCUMENT_CODES['empty-value'], span, message, fix: isOneLine ? asGuess(indent) : undefined };
}

function explainType(report: Report, root: Schema, site: Site, subject: string): PlacedFinding {
  if (site.node.kind === 'scalar' && site.node.type === 'null')
    return explainLostIndent(report, site) ?? explainEmpty(report, site, subject);
  const advice = meantValue(report.file, root, site);
  const message = `${subject} must be ${expectation(site.schema)}, not ${describeNode(site.node)}.`;
  return {
    kind: DOCUMENT_CODES['wrong-type'],
    message: advice ? `${message} ${advice.message}` : message,
    fix: advice?.fix,
  };
}

function explainRange({ node, schema }: Site, subject: string): Finding {
  const [value, maximum, limit] = [numberOf(node) ?? 0, schema.maximum ?? Infinity, schema['x-limit']];
  if (limit && value > maximum) {
    const message = `${subject} is ${describeNode(node)}, which is over the limit of ${withCommas(maximum)} ${limit}.`;
    return { kind: DOCUMENT_CODES['over-limit'], message };
  }
  const advice = isProbability(schema) ? percentageAdvice(node, value) : undefined;
  const message = `${subject} must be ${expectation(schema)}, not ${describeNode(node)}.`;
  return {
    kind: DOCUMENT_CODES['out-of-range'],
    message: advice ? `${message} ${advice.message}` : message,
    fix: advice?.fix,
  };
}

function explainChoice(report: Report, { node, schema }: Site, subject: string): Finding {
  const written = stringOf(node);
  const near = written && nearest(written, schema.enum?.filter((choice) => typeof choice === 'string') ?? []);
  const kind = DOCUMENT_CODES['unknown-choice'];
  const message = `${subject} must be ${expectation(schema)}, not ${written === undefined ? describeNode(node) : quoted(written)}.`;
  if (!written || !near) return { kind, message };
  const isQuoted = node.kind === 'scalar' && node.quoted;
  const fix = replaceWith(innerSpan(node), isQuoted ? near : formatScalar(near, formatOf(report.file.path)));
  return {
    kind,
    message: `${message} Did you mean ${near}?`,
    fix: essenceOf(near) === essenceOf(written) ? fix : asGuess(fix),
  };
}

/** With a span if the fault is not at the value itself. */
type PlacedFinding = Finding & { span?: Span };

function explainMissing(root: Schema, site: Site, subject: string, key: string): PlacedFinding {
  const wanted = expectation(childSchema(root, site.schema, key) ?? {});
  const strays = entriesOf(site.node).filter((entry) => !childSchema(root, site.schema, entry.key));
  const slip = strays.find((entry) => meantKey(root, site, entry) === key);
  const advice = slip ? `Rename ${quoted(slip.key)} to ${key}.` : `Add it, as ${wanted}.`;
  return {
    kind: DOCUMENT_CODES['missing-key'],
    message: `${subject} has no ${key}. ${advice}`,
    span: slip && writtenSpan(slip.keyNode),
  };
}

function describeForm({ node, schema }: Site, { keyword, params }: ErrorObject): string {
  const limit = Number(params.limit);
  const isBlank = keyword === 'pattern' && stringOf(node)?.trim() === '';
  if (isBlank || (keyword.startsWith('min') && limit === 1)) return 'must not be empty';
  const unit = node.kind === 'scalar' ? 'characters' : 'entries';
  if (keyword.startsWith('min')) return `must have at least ${withCommas(limit)} ${unit}`;
  if (keyword.startsWith('max')) return `must have at most ${withCommas(limit)} ${unit}`;
  if (keyword === 'uniqueItems') return 'has the same entry twice';
  if (keyword === 'const') return `must be ${JSON.stringify(params.allowedValue)}, not ${describeNode(node)}`;
  return `cannot be ${describeNode(node)}. ${schema['x-expected'] ? `It must be ${schema['x-expected']}` : (schema.description ?? '').replace(/\.$/, '')}`;
}

function explain(report: Report, root: Schema, site: Site, error: ErrorObject): PlacedFinding {
  const subject = subjectAt(pathOf(site));
  switch (error.keyword) {
    case 'type':
    case 'multipleOf':
      return explainType(report, root, site, subject);
    case 'minimum':
    case 'maximum':
      return explainRange(site, subject);
    case 'enum':
      return explainChoice(report, site, subject);
    case 'required':
      return explainMissing(root, site, subject, String(error.params.missingProperty));
  }
  const isOtherType =
    error.keyword === 'not'
      ? allowsType(site.schema, 'object')
      : error.keyword === 'pattern' && allowsType(site.schema, 'integer');
  if (isOtherType) return explainType(report, root, site, subject);
  return { kind: DOCUMENT_CODES['invalid-value'], message: `${subject} ${describeForm(site, error)}.` };
}

export function explainValue(report: Report, root: Schema, site: Site, error: ErrorObject): void {
  const { kind, message, fix, span } = explain(report, root, site, error);
  // An anchored value may suit its other users, so a fault seen through an alias is not mended at the anchor.
  report.add(
    kind,
    span ?? markOf(report.file.text, site.node, site.entry),
    message,
    fix && site.node.alias ? asGuess(fix) : fix,
  );
}
