export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b and c", cut short after `most` of `total` items. */
export function listed(items: readonly string[], most = 6, total = items.length): string {
  const shown = total > most ? [...items.slice(0, most), `${total - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
