import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { TOKEN_PARAMETER } from '../../shared/host/transport';

export const LOOPBACK = '127.0.0.1';

/** A request that gets a status and a sentence instead of an answer. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Turns away other sites' pages, and a foreign name that has been pointed at this machine. */
export function ensureOwnOrigin({ headers }: IncomingMessage, own: URL): void {
  if (headers.host !== own.host) throw new Refusal(403, `This editor answers only at ${own.origin}.`);
  if (headers.origin !== undefined && headers.origin !== own.origin) {
    throw new Refusal(403, 'This editor answers only its own page.');
  }
}

export function ensureToken(url: URL, token: string): void {
  const [given, expected] = [Buffer.from(url.searchParams.get(TOKEN_PARAMETER) ?? ''), Buffer.from(token)];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new Refusal(403, 'This address lacks the token of the running editor. Open the one that Portcullis printed.');
  }
}
