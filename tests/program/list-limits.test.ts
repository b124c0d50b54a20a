/* oxlint-disable typescript/no-explicit-any -- it walks JSON schemas */
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ENDPOINTS } from '../../src/contract/api.ts';

type Json = Record<string, any>;

/** As many as fit in the largest body. */
const ENTRIES = 340_000;
const KEYS = 120_000;
const MAX_FAULTS = 5000;

/** A value with nothing right in it, whose every list is as long as its schema allows. */
function longest(schema: Json): unknown {
  const choices: Json[] | undefined = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(longest).find((value) => typeof value === 'object') ?? 0.5;
  if (schema.type === 'array') return Array(schema.maxItems ?? ENTRIES).fill(longest(schema.items));
  if (schema.properties)
    return Object.fromEntries(Object.entries<Json>(schema.properties).map(([key, field]) => [key, longest(field)]));
  if (schema.propertyNames) return Object.fromEntries(Array.from({ length: KEYS }, (_, key) => [key, 0]));
  return 0.5;
}

function countFaults(input: z.ZodType) {
  return input.safeParse(longest(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }))).error?.issues.length;
}

test('no call reads an unlimited number of entries before it refuses them', () => {
  for (const [call, { input }] of Object.entries(ENDPOINTS))
    expect.soft(countFaults(input) ?? 0, call).toBeLessThan(MAX_FAULTS);
});

test('control: a list with no limit is found', () => {
  expect(countFaults(z.object({ ids: z.array(z.string()) }))).toBe(ENTRIES);
});
