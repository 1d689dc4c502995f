const DAY_MS = 86_400_000;

let pacificCalendar: Intl.DateTimeFormat | undefined;

/** The daily board's id at an instant: the date in Los Angeles, as `YYYY-MM-DD`. */
export function pacificDate(instant: number | Date): string {
  // Made on first use, since loading time zones would slow every command's start.
  pacificCalendar ??= new Intl.DateTimeFormat('en-US', {
    timeZone: 'America/Los_Angeles',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const parts = new Map(pacificCalendar.formatToParts(instant).map(({ type, value }) => [type, value]));
  return `${parts.get('year')!.padStart(4, '0')}-${parts.get('month')}-${parts.get('day')}`;
}

/** True for a `YYYY-MM-DD` that the calendar has. */
export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && addDays(text, 0) === text;

/** Undefined when the result lies outside the years 0000 to 9999. */
export function addDays(date: string, days: number): string | undefined {
  const instant = new Date(Date.parse(date) + days * DAY_MS);
  const year = instant.getUTCFullYear();
  return year >= 0 && year <= 9999 ? instant.toISOString().slice(0, 10) : undefined;
}

/** Every date of the month that holds `date`. */
export function datesOfMonth(date: string): string[] {
  return Array.from({ length: 31 }, (_, day) => date.slice(0, 8) + String(day + 1).padStart(2, '0')).filter(isDate);
}
