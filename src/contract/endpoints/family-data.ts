import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { DELETION_OBSTACLES } from '../enums.ts';
import { instant, nothing } from '../fields.ts';

const standing = z.object({
  /** When the parent accepted the terms and the privacy policy. */
  consentedDateTime: instant.nullable(),
  /** The refusals that deleting would meet now, with their texts. */
  obstacles: z.array(z.object({ code: z.enum(DELETION_OBSTACLES), message: z.string() })),
  /** The credit that deleting would write off, and how much of it was bought at a price that is not recorded. */
  forfeitedLessons: z.number(),
  unpricedLessons: z.number(),
});
export type DataStanding = z.infer<typeof standing>;

export const familyDataEndpoints = {
  'GET /parent/data': {
    summary: 'Everything that the school holds on the family, as lists of records by name',
    access: 'parent',
    added: true,
    input: nothing,
    output: z.object({ exportedAt: instant, records: z.record(z.string(), z.array(z.record(z.string(), z.json()))) }),
  },
  'GET /parent/dataStanding': {
    summary: 'When the parent consented, and what deleting her account would meet and forfeit',
    access: 'parent',
    added: true,
    input: nothing,
    output: standing,
  },
  'POST /parent/deleteAccount': {
    summary: 'Erase the family, keeping the books; refused if more credit would be forfeited than she accepts',
    access: 'parent',
    added: true,
    input: z.object({ forfeitedLessons: z.number().min(0) }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
