import { idOf } from '../population.ts';
import { asOwner } from '../requests.ts';
import { p95Of, type Row } from './measures.ts';

/** By the name that BENCH_ROW takes. They share one copy of each school, in this order. */
export const ROWS: Record<string, Row> = {
  family: p95Of({
    "A family's page": ({ families }, nth) =>
      asOwner('GET', `/console/family?familyId=${idOf('parent', (nth * 37) % families)}`),
  }),
};
