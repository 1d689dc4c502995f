/** Holds what the browser would not store, so that the page still works until it is closed. */
const unstored = new Map<string, unknown>();

export function load(key: string): unknown {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** Of the keys that begin with `prefix`, keeps those that sort last. */
export function keepLast(prefix: string, count: number): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    for (const key of keys.sort().slice(0, -count)) localStorage.removeItem(key);
  } catch {
    // A browser that refuses its storage has nothing in it.
  }
}
