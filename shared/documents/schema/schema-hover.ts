import type { Schema } from './schema';

function notesOn(schema: Schema, isGames: boolean, isYarl: boolean): string[] {
  const { default: fallback, 'x-yarl': inYarl } = schema;
  return [
    fallback === undefined ? '' : `Default: ${typeof fallback === 'string' ? fallback : JSON.stringify(fallback)}.`,
    isGames ? 'Not previewed: it is checked, and exported unchanged for the game.' : '',
    isYarl && inYarl !== undefined ? `In the game Yarl: ${inYarl}` : '',
  ].filter((note) => note !== '');
}

/** A copy for an editor, which shows only descriptions: each also gives the default and our own notes. */
export function withHoverNotes(schema: Schema, isYarl: boolean, isInGamesBlock = false): Schema {
  const isGames = isInGamesBlock || schema['x-previewed'] === false;
  const { description, properties, $defs, items, additionalProperties: others } = schema;
  const each = (children: Record<string, Schema>) =>
    Object.fromEntries(Object.entries(children).map(([key, child]) => [key, withHoverNotes(child, isYarl, isGames)]));
  return {
    ...schema,
    ...(description !== undefined && { description: [description, ...notesOn(schema, isGames, isYarl)].join('\n\n') }),
    ...(properties && { properties: each(properties) }),
    ...($defs && { $defs: each($defs) }),
    ...(typeof others === 'object' && { additionalProperties: withHoverNotes(others, isYarl, isGames) }),
    ...(items && { items: withHoverNotes(items, isYarl, isGames) }),
  };
}
