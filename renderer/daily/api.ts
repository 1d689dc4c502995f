import { API_ROOT, Rejection } from '../../shared/daily/wire';

const TIMEOUT_MS = 15_000;

/** Throws a `Rejection` when the service itself says no, and a plain error when it gives no answer. */
export async function callService<Reply>(path: string, body?: object): Promise<Reply> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(API_ROOT + path, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {});
  const reply = (await response?.json().catch(() => {})) as (Reply & { error?: string }) | undefined;
  if (!response || !reply) throw new Error('The service cannot be reached.');
  if (!response.ok) throw new Rejection(response.status, reply.error ?? 'The service failed.');
  return reply;
}
