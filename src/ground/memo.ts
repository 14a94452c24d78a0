// Remembers the results of a pure function of a number, within a bound on memory.

/** When `limit` results are held, they are all forgotten. */
export function memoised<Value>(limit: number, create: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= limit) known.clear();
      known.set(key, (value = create(key)));
    }
    return value;
  };
}
