// What a schema says of the word at a place in YAML, and where an alias there leads.
import type { Schema } from '../schema/schema';
import type { Span } from '../types';
import { contextAt } from './cursor-context';
import { shapesAt } from './schema-shapes';

/** A key gets its description and its choices, and a value that of its key and its own choice. */
export function hoverAt(root: Schema, text: string, offset: number): { span: Span; paragraphs: string[] } | undefined {
  const context = contextAt(text, offset);
  if (!context || context.span.start === context.span.end) return undefined;
  const { span, key, value, hasColon } = context;
  const word = text.slice(span.start, span.end);
  const path = hasColon ? key && [...key.map, word] : value;
  const shapes = path ? shapesAt(root, path, context) : [];
  const choices = shapes.flatMap(({ enum: names = [], enumDescriptions }) =>
    names.flatMap((name, place) => {
      const meaning = enumDescriptions?.[place];
      return hasColon || String(name) === word ? `\`${String(name)}\`${meaning ? `: ${meaning}` : ''}` : [];
    }),
  );
  const description = shapes.find((shape) => shape.description)?.description;
  return description === undefined ? undefined : { span, paragraphs: [description, ...choices] };
}

/** The anchor that the alias at `offset` names. */
export function anchorFor(text: string, offset: number): Span | undefined {
  const context = contextAt(text, offset);
  if (!context?.isAlias) return undefined;
  const name = text.slice(context.span.start + 1, context.span.end);
  return context.anchors.findLast((anchor) => anchor.name === name)?.span;
}
