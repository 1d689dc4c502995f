// Pinned seeds and their notes, which a team keeps in portcullis.json.
import schema from '../../config/schemas/portcullis.schema.json';
import validate from '../../config/schemas/portcullis.schema.json?validator';
import { checkSchema } from '../documents/schema/check-schema';
import { planAppendItem, planAppendItems, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { jsonLines } from '../documents/edit/format-value';
import { nodeAt, numberOf, type DocumentNode } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import { refusalFor, Report } from '../documents/report';
import type { SourceFile, TextEdit } from '../documents/types';
import { folderOf } from '../maps/readers/map-files';
import { PROJECT_CODES } from './codes';
import { isNamed, PINS_FILE } from './paths';
import type { Project } from './types';

export { PINS_FILE } from './paths';

export interface Pin {
  /** The template's path from the folder that holds portcullis.json. */
  template: string;
  level: number;
  seed: string;
  note?: string;
}

const FORMAT_VERSION = 1;

/** The pins are sound if no error was added. */
export function checkPins(root: DocumentNode, report: Report): Pin[] {
  const version = nodeAt(root, 'formatVersion');
  if (version && (numberOf(version) ?? 0) > FORMAT_VERSION) {
    const message = `This file has format version ${numberOf(version)}, and this Portcullis reads only version ${FORMAT_VERSION}. Update Portcullis.`;
    report.add(PROJECT_CODES['newer-format'], version.span, message);
    return [];
  }
  return (checkSchema(root, { schema, validate }, report) as { pins?: Pin[] } | null)?.pins ?? [];
}

const isBlank = (file: SourceFile): boolean => !file.unreadable && file.text.trim() === '';

/** None if there is no file yet. Throws an `InputError` if the file has errors or is of a later format. */
export function readPins(file: SourceFile | undefined): Pin[] {
  if (!file || isBlank(file)) return [];
  const [parsed, report] = [parseDocument(file), new Report(file)];
  const pins = parsed.root ? checkPins(parsed.root, report) : [];
  const errors = [...parsed.diagnostics, ...report.errors].filter(
    ({ severity, code }) => severity === 'error' && code !== 'utf-16',
  );
  if (errors.length > 0) throw refusalFor('The pinned seeds cannot be read:', errors);
  return pins;
}

/** The outermost of the folders above the template, which is where the editor keeps a project's pins. */
export function pinFileFor({ files }: Project, templatePath: string): SourceFile | undefined {
  const above = files.filter(({ path }) => isNamed(path, PINS_FILE) && templatePath.startsWith(folderOf(path)));
  return above.toSorted((a, b) => a.path.length - b.path.length)[0];
}

/** A template's pins, each once. Throws an `InputError` as `readPins` does. */
export function pinsOf(project: Project, templatePath: string): Pin[] {
  const file = pinFileFor(project, templatePath);
  const pins = readPins(file).filter((pin) => folderOf(file!.path) + pin.template === templatePath);
  return [...new Map(pins.map((pin) => [`${pin.level} ${pin.seed}`, pin])).values()];
}

function newFileOf(blank: SourceFile | undefined, pins: Pin[]): TextEdit[] {
  const text = `${jsonLines({ formatVersion: FORMAT_VERSION, pins }, '  ').join('\n')}\n`;
  return [{ start: 0, end: blank?.text.length ?? 0, text }];
}

const indexOfPin = (file: SourceFile, { template, level, seed }: Pin): number =>
  readPins(file).findIndex((pin) => pin.template === template && pin.level === level && pin.seed === seed);

/**
 * Pins a seed, or changes its note: an empty note removes it, and an absent one leaves it.
 * Without a file, the edits apply to the empty text.
 */
export function planPin(file: SourceFile | undefined, pin: Pin): TextEdit[] {
  const entry = { template: pin.template, level: pin.level, seed: pin.seed, note: pin.note || undefined };
  if (!file || isBlank(file)) return newFileOf(file, [entry]);
  const index = indexOfPin(file, pin);
  if (index < 0) return planAppendItem(file, ['pins'], entry);
  if (pin.note === undefined) return [];
  const notePath = ['pins', index, 'note'];
  return pin.note === '' ? planRemoveValue(file, notePath) : planSetValue(file, notePath, pin.note).edits;
}

/** Pins those of a level's seeds that are not pinned yet. */
export function planPinAll(file: SourceFile, { template, level }: Omit<Pin, 'seed'>, seeds: string[]): TextEdit[] {
  const pinned = new Set(
    readPins(file).flatMap((pin) => (pin.template === template && pin.level === level ? pin.seed : [])),
  );
  const entries = seeds.filter((seed) => !pinned.has(seed)).map((seed) => ({ template, level, seed }));
  return isBlank(file) ? newFileOf(file, entries) : planAppendItems(file, ['pins'], entries);
}

export function planUnpin(file: SourceFile | undefined, pin: Pin): TextEdit[] {
  const index = file ? indexOfPin(file, pin) : -1;
  return file && index >= 0 ? planRemoveValue(file, ['pins', index]) : [];
}
