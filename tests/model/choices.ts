import type { Call, Input } from '../../src/contract/api.ts';
import type { Client } from '../support/client.ts';
import type { World } from './world.ts';

/** Takes one of the items, by the step's next random number. With none to take, the step does nothing. */
export type Choose = <Item>(items: readonly Item[]) => Item;

/** True if the school accepted it. */
export type Act = (world: World, choose: Choose) => Promise<boolean>;

export class NothingToChoose extends Error {}

export function chooser(numbers: number[]): Choose {
  let used = 0;
  return (items) => {
    if (items.length === 0) throw new NothingToChoose();
    return items[numbers[used++ % numbers.length]! % items.length]!;
  };
}

/** The answer's data, or undefined after a business refusal. Any other failure is a fault. */
export async function attempt<C extends Call>(client: Client, call: C, input: Input<C>) {
  const { status, success, code, data } = await client.send(call, input);
  if (status !== 200) throw new Error(`${call} ${JSON.stringify(input)} failed: ${status} ${code}`);
  return success ? { data } : undefined;
}

export const hundredths = (decimal: number) => Math.round(decimal * 100);
export const HOUR = 3_600_000;
export const daysAhead = ({ now }: World, days: number) =>
  new Date(now.getTime() + days * 24 * HOUR).toISOString().slice(0, 10);
