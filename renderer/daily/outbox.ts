import { Rejection, type Standing } from '../../shared/daily/wire';
import { callService } from './api';
import { readPlayer, updatePlayer, type Result } from './player';

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 60_000;

type Delivery = { status: 'ranked'; standing: Standing } | { status: 'waiting' | 'refused'; reason: string };

const othersThan = ({ puzzleId }: Result) => readPlayer().unsent.filter((other) => other.puzzleId !== puzzleId);

function pause(ms: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener('online', resolve, { once: true });
  });
}

/** Stores the result, then sends it until the service answers. A repeat is harmless: the first time stands. */
export async function deliver(result: Result, report: (delivery: Delivery) => void = () => {}): Promise<void> {
  updatePlayer({ unsent: [...othersThan(result), result] });
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(wait * 2, LAST_RETRY_MS)) {
    const delivery = await callService<Standing>('complete', { ...result, anonId: readPlayer().anonId }).then(
      (standing): Delivery => ({ status: 'ranked', standing }),
      (error: Error): Delivery => ({
        status: error instanceof Rejection && error.status === 400 ? 'refused' : 'waiting',
        reason: error.message,
      }),
    );
    report(delivery);
    if (delivery.status !== 'waiting') return updatePlayer({ unsent: othersThan(result) });
    await pause(wait);
  }
}
