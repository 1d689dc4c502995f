import { isDate } from '../conduit/dates';
import { INITIALS, MAX_TIME_MS, MIN_TIME_MS, Rejection, type Player, type Score } from './wire';

const MAX_BODY_BYTES = 4096;
const UUID_V4 = /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/i;

type Body = Record<string, unknown>;

const invalid = (field: string, rule: string) => new Rejection(400, `${field} must be ${rule}.`);

/** Counts the bytes as they come, since a sender need not declare a length. */
async function readCapped(request: Request): Promise<string> {
  const reader = request.body?.getReader();
  const bytes = new Uint8Array(MAX_BODY_BYTES);
  let length = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    if (length + chunk.value.length > MAX_BODY_BYTES) {
      throw new Rejection(413, `The body must be at most ${MAX_BODY_BYTES} bytes.`);
    }
    bytes.set(chunk.value, length);
    length += chunk.value.length;
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}

export async function readBody(request: Request): Promise<Body> {
  const text = await readCapped(request);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw invalid('The body', 'valid JSON');
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw invalid('The body', 'a JSON object');
  return body as Body;
}

export function dateField(value: unknown): string {
  if (typeof value !== 'string' || !isDate(value)) throw invalid('puzzleId', 'a real date, as YYYY-MM-DD');
  return value;
}

export function publishedDateField(value: unknown, today: string): string {
  const date = dateField(value);
  if (date > today) throw invalid('puzzleId', `${today} or earlier: a future board is not out yet`);
  return date;
}

export function playerFields({ puzzleId, anonId }: Body, today: string): Player {
  const date = publishedDateField(puzzleId, today);
  if (typeof anonId !== 'string' || !UUID_V4.test(anonId)) throw invalid('anonId', 'a version 4 UUID');
  // One player, whichever letter case the id comes in.
  return { puzzleId: date, anonId: anonId.toLowerCase() };
}

export function scoreFields(body: Body, today: string): Score {
  const player = playerFields(body, today);
  const { timeMs, hintsUsed = 0 } = body;
  if (typeof timeMs !== 'number' || timeMs < MIN_TIME_MS || timeMs > MAX_TIME_MS) {
    throw invalid('timeMs', `a number from ${MIN_TIME_MS} to ${MAX_TIME_MS}`);
  }
  if (typeof hintsUsed !== 'number' || !Number.isSafeInteger(hintsUsed) || hintsUsed < 0) {
    throw invalid('hintsUsed', 'a whole number of 0 or more');
  }
  return { ...player, timeMs: Math.round(timeMs), hintsUsed };
}

export function initialsField({ initials }: Body): string {
  if (typeof initials !== 'string' || !INITIALS.test(initials)) {
    throw invalid('initials', 'one to three capital letters, A to Z');
  }
  return initials;
}
