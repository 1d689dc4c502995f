import { pacificDate } from '../conduit/dates';
import { messageOf } from '../input-error';
import type { Logger } from '../log/logger';
import type { DailyBindings } from './bindings';
import { cachedBoard, type DailyBoards } from './board-cache';
import { dateField, initialsField, playerFields, publishedDateField, readBody, scoreFields } from './fields';
import { claimInitials, readLeaderboard, recordScore } from './scores';
import { API_ROOT, Rejection } from './wire';

interface DailyContext {
  bindings: DailyBindings;
  /** When the request came, in milliseconds since 1970. */
  now: number;
  boards: DailyBoards;
  /** The HTML of the page that plays the board. */
  page: string;
  logger: Logger;
}

interface Route {
  method: 'GET' | 'POST';
  answer(request: Request, context: DailyContext): Promise<Response> | Response;
}

const API_HEADERS = {
  'content-type': 'application/json; charset=utf-8',
  'cache-control': 'no-store',
  'access-control-allow-origin': '*',
  'x-content-type-options': 'nosniff',
};

const json = (body: object, status = 200, headers = {}) =>
  new Response(JSON.stringify(body), { status, headers: { ...API_HEADERS, ...headers } });

function bound<Name extends keyof DailyBindings>({ bindings }: DailyContext, name: Name) {
  const binding = bindings[name];
  if (binding) return binding;
  const kind = name === 'DB' ? 'a D1 database' : 'a KV namespace';
  throw new Rejection(500, `The binding ${name} is missing. Bind ${kind} to that name in wrangler.toml.`);
}

const askedDate = (request: Request) => new URL(request.url).searchParams.get('puzzleId');

const page: Route['answer'] = (_request, context) =>
  new Response(context.page, { headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' } });

const puzzle: Route['answer'] = async (request, context) => {
  const today = pacificDate(context.now);
  const puzzleId = publishedDateField(askedDate(request) ?? today, today);
  const board = await cachedBoard(bound(context, 'PUZZLE_CACHE'), puzzleId, context.boards, context.logger);
  return new Response(board, { headers: API_HEADERS });
};

const complete: Route['answer'] = async (request, context) => {
  const score = scoreFields(await readBody(request), pacificDate(context.now));
  return json({ success: true, ...(await recordScore(bound(context, 'DB'), score, context.now)) });
};

const leaderboard: Route['answer'] = async (request, context) => {
  const puzzleId = dateField(askedDate(request));
  return json(await readLeaderboard(bound(context, 'DB'), puzzleId));
};

const claim: Route['answer'] = async (request, context) => {
  const body = await readBody(request);
  const [player, initials] = [playerFields(body, pacificDate(context.now)), initialsField(body)];
  await claimInitials(bound(context, 'DB'), player, initials, context.now);
  return json({ success: true });
};

const ROUTES = new Map<string, Route>([
  ['/', { method: 'GET', answer: page }],
  [`${API_ROOT}puzzle`, { method: 'GET', answer: puzzle }],
  [`${API_ROOT}complete`, { method: 'POST', answer: complete }],
  [`${API_ROOT}leaderboard`, { method: 'GET', answer: leaderboard }],
  [`${API_ROOT}claim-initials`, { method: 'POST', answer: claim }],
]);

export async function handleDailyRequest(request: Request, context: DailyContext): Promise<Response> {
  const { pathname } = new URL(request.url);
  const route = ROUTES.get(pathname);
  if (!route) return json({ error: 'There is nothing at this address.' }, 404);

  const allow = `${route.method}, OPTIONS`;
  if (request.method === 'OPTIONS') {
    const preflight = { 'access-control-allow-methods': allow, 'access-control-allow-headers': 'content-type' };
    return new Response(null, { status: 204, headers: { ...API_HEADERS, ...preflight, allow } });
  }
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  if (method !== route.method) return json({ error: `This address takes ${route.method}.` }, 405, { allow });

  try {
    return await route.answer(request, context);
  } catch (error) {
    if (error instanceof Rejection) return json({ error: error.message }, error.status);
    context.logger.log('error', 'daily', `${pathname} failed: ${messageOf(error)}`);
    return json({ error: 'The service failed. Try again soon.' }, 500);
  }
}
