// What the console and the server share of a change of currency.

export const EXCHANGE_RATE = { min: 0.01, max: 100 };

/** Identifies a converted price. A price that has since been changed has another key. */
export function keyOfPrice({ kind, id, from }: { kind: string; id: string | null; from: number }): string {
  return `${kind} ${id} ${from}`;
}
