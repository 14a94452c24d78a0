// Reads the preview's address.

export function numberIn(query: URLSearchParams, name: string, usual: number): number {
  const value = Number(query.get(name) ?? usual);
  if (Number.isNaN(value)) throw new Error(`"${name}" must be a number.`);
  return value;
}
