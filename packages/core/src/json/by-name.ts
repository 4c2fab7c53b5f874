/**
 * An object with a key for each name. It is filled before it has a prototype, which makes a thousand keys several
 * times cheaper, and `__proto__` a key like any other.
 */
export function byName<Value>(fill: (record: Record<string, Value>) => void): Record<string, Value> {
  const record = Object.create(null);
  fill(record);
  return Object.setPrototypeOf(record, Object.prototype);
}
