import { expect, test } from 'vitest';
import { sameBytes } from './archive';

test('any one byte, or the length, tells two files apart', () => {
  const bytes = Uint8Array.from({ length: 11 }, (_, at) => at);
  expect(sameBytes(bytes, Uint8Array.of(9, ...bytes, 9).subarray(1, -1))).toBe(true);
  const others = [bytes.subarray(0, -1), ...Array.from(bytes, (_, at) => bytes.with(at, 99))];
  expect(others.filter((other) => sameBytes(bytes, other))).toEqual([]);
});
