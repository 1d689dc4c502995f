import { expect, test } from 'vitest';
import { addDays, datesOfMonth, isDate, pacificDate } from './dates';

test.each([
  ['2026-02-07T07:59:59.999Z', '2026-02-06'],
  ['2026-02-07T08:00:00.000Z', '2026-02-07'],
  ['2026-03-08T07:59:59.999Z', '2026-03-07'],
  ['2026-03-09T06:59:59.999Z', '2026-03-08'],
  ['2026-03-09T07:00:00.000Z', '2026-03-09'],
  ['2026-11-01T07:00:00.000Z', '2026-11-01'],
  ['2026-11-02T07:59:59.999Z', '2026-11-01'],
  ['2026-11-02T08:00:00.000Z', '2026-11-02'],
  ['2027-01-01T07:59:59.999Z', '2026-12-31'],
  ['2028-03-01T07:59:59.999Z', '2028-02-29'],
])('at %s the board is that of %s', (instant, date) => {
  expect(pacificDate(Date.parse(instant))).toBe(date);
});

test('only dates that the calendar has are dates', () => {
  expect(['2028-02-29', '0001-01-01', '9999-12-31'].every(isDate)).toBe(true);
  expect(['2026-02-29', '2026-04-31', '2026-99-99', '2026-2-7', '2026-02-07\n', ''].filter(isDate)).toEqual([]);
});

test('days run over months and years, and stop at the year 9999', () => {
  expect(addDays('2026-12-31', 60)).toBe('2027-03-01');
  expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
  expect(addDays('9999-12-31', 1)).toBeUndefined();
});

test('a month has its own number of days', () => {
  expect(['2026-02-11', '2028-02-01', '2026-04-30', '2026-12-05'].map((date) => datesOfMonth(date).length)).toEqual([
    28, 29, 30, 31,
  ]);
});
