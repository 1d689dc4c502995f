// The few methods of Cloudflare's bindings that the service calls.

export interface KeyValueStore {
  get(key: string): Promise<string | null>;
  put(key: string, value: string, options: { expirationTtl: number }): Promise<void>;
}

export interface Statement {
  bind(...values: (string | number)[]): Statement;
}

export interface Database {
  prepare(sql: string): Statement;
  /** One transaction. */
  batch(statements: Statement[]): Promise<{ results: unknown[] }[]>;
}

/** Either may be missing from a deployment that was set up by hand. */
export interface DailyBindings {
  PUZZLE_CACHE?: KeyValueStore;
  DB?: Database;
}
