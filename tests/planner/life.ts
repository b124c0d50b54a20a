import { Refusal } from '../../src/server/platform/refusal.ts';
import { NothingToChoose, type Choose } from '../support/lives.ts';
import { ACTS, planFollowers } from './acts.ts';
import { planFaults, restFaults } from './plan-promises.ts';
import { schoolFaults } from './promises.ts';
import type { School } from './school.ts';

/** One step. True if the act changed something. */
export function play(school: School, name: keyof typeof ACTS, choose: Choose) {
  school.plans = [];
  const hasSucceeded = attempt(() => ACTS[name](school, choose));
  planFollowers(school);
  const faults = faultsOf(school);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return hasSucceeded;
}

export function faultsOf(school: School) {
  const planned = new Set(school.plans.map(({ after }) => after.parent.id));
  return [
    ...schoolFaults(school),
    ...school.plans.flatMap((next) => [...planFaults(school, next)]),
    ...[...planned].flatMap((parentId) => [...restFaults(school, parentId)]),
  ];
}

function attempt(act: () => boolean) {
  try {
    return act();
  } catch (error) {
    if (error instanceof NothingToChoose || (error instanceof Refusal && error.code !== 'NOT_FOUND')) return false;
    throw error;
  }
}
