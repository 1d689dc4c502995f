// What the two ends of a transport agree on.
import type { Host, HostEvent } from './host';

/** Errors travel as values: Electron would otherwise put its own words before the message. */
export type Reply = { ok: true; value?: unknown } | { ok: false; message: string };

export interface Transport {
  call(method: keyof Host, argument?: unknown): Promise<Reply>;
  subscribe(listener: (event: HostEvent) => void): () => void;
}

/** The global under which the preload script offers its transport. */
export const BRIDGE_NAME = 'portcullisBridge';
export const CALL_CHANNEL = 'host:call';
export const EVENT_CHANNEL = 'host:event';

export const CALL_ROUTE = '/api/call/';
export const EVENTS_ROUTE = '/api/events';
/** The query parameter that holds a launch's secret. */
export const TOKEN_PARAMETER = 'token';
/** The query parameter that tells the pages of one launch apart. */
export const PAGE_PARAMETER = 'page';
