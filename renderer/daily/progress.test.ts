import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { generateBoard } from '../../shared/conduit/generate';
import { addTime, startPlay } from '../../shared/conduit/play/state';
import { loadProgress, storeProgress } from './progress';

const boardOf = (day: string) => generateBoard(day, { size: 4 });
const timeOn = (day: string) => loadProgress(boardOf(day))?.elapsedMs;

function play(day: string, today: string, elapsedMs: number): void {
  vi.setSystemTime(`${today}T12:00:00-07:00`);
  storeProgress(addTime(startPlay(boardOf(day)), elapsedMs));
}

beforeEach(() => {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal('localStorage', items);
});
afterEach(() => vi.useRealTimers());

it("keeps yesterday's progress when today's board is played", () => {
  play('2024-05-03', '2024-05-03', 3000);
  play('2024-05-04', '2024-05-04', 4000);
  expect([timeOn('2024-05-03'), timeOn('2024-05-04')]).toEqual([3000, 4000]);
});

it('keeps what was played after midnight over what was played before', () => {
  play('2024-05-03', '2024-05-03', 3000);
  play('2024-05-03', '2024-05-04', 5000);
  play('2024-05-04', '2024-05-04', 4000);
  expect(timeOn('2024-05-03')).toBe(5000);
});

it('keeps the last hundred earlier boards', () => {
  const days = Array.from({ length: 102 }, (_, day) => new Date(Date.UTC(2024, 4, day + 1)).toISOString().slice(0, 10));
  for (const day of days) play(day, day, 1000);
  expect(days.slice(0, 2).map(timeOn)).toEqual([undefined, 1000]);
});
