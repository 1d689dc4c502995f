/** Remembers what was costly to draw, and starts afresh when it holds `capacity` entries. */
export function boundedCache<Value>(capacity: number): (key: string | number, make: () => Value) => Value {
  const values = new Map<string | number, Value>();
  return (key, make) => {
    let value = values.get(key);
    if (value === undefined) {
      if (values.size >= capacity) values.clear();
      values.set(key, (value = make()));
    }
    return value;
  };
}
