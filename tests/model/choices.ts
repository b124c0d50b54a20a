import type { Call, Input } from '../../src/contract/api.ts';
import type { Client } from '../support/client.ts';
import type { Choose } from '../support/lives.ts';
import type { World } from './world.ts';

/** True if the school accepted it. */
export type Act = (world: World, choose: Choose) => Promise<boolean>;

/** A success or a business refusal. Any other failure is a fault, except that a record may have gone meanwhile. */
export async function answerTo<C extends Call>(client: Client, call: C, input: Input<C>) {
  const answer = await client.send(call, input);
  if (answer.status !== 200 && answer.code !== 'NOT_FOUND')
    throw new Error(`${call} ${JSON.stringify(input)} failed: ${answer.status} ${answer.code}`);
  return answer;
}

/** The answer's data, or undefined after a business refusal. */
export async function attempt<C extends Call>(client: Client, call: C, input: Input<C>) {
  const { success, code, data } = await answerTo(client, call, input);
  if (code === 'NOT_FOUND') throw new Error(`${call} ${JSON.stringify(input)} found nothing.`);
  return success ? { data } : undefined;
}

export type Span = { startsAt: Date; endsAt: Date };
export const overlap = (a: Span, b: Span) =>
  a.startsAt.getTime() < b.endsAt.getTime() && b.startsAt.getTime() < a.endsAt.getTime();
export const hundredths = (decimal: number) => Math.round(decimal * 100);
export const sum = <Item>(items: Item[], of: (item: Item) => number) =>
  items.reduce((total, item) => total + of(item), 0);
export const HOUR = 3_600_000;
export const daysAhead = ({ now }: World, days: number) =>
  new Date(now.getTime() + days * 24 * HOUR).toISOString().slice(0, 10);
