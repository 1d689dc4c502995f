import { create } from 'zustand';

export interface Exchange {
  id: number;
  /** Absent from a note, such as that of a restart. */
  command?: string;
  message: string;
}

const MOST_EXCHANGES = 200;
let lastId = 0;

export const useTranscript = create<{ exchanges: Exchange[] }>(() => ({ exchanges: [] }));

export function record(exchange: Omit<Exchange, 'id'>): void {
  useTranscript.setState(({ exchanges }) => ({
    exchanges: [...exchanges.slice(1 - MOST_EXCHANGES), { id: ++lastId, ...exchange }],
  }));
}

export const clearTranscript = (): void => useTranscript.setState({ exchanges: [] });
