export type LogLevel = 'debug' | 'info' | 'warning' | 'error';

export interface Logger {
  log(level: LogLevel, source: string, message: string): void;
}

export const SILENT_LOGGER: Logger = { log: () => {} };
