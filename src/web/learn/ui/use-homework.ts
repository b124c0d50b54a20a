import type { UseQueryResult } from '@tanstack/react-query';
import type { Homework } from '../../../contract/api.ts';
import { useApi } from '../../shared/queries.ts';
import { useChild } from './family.ts';

/** The child's open homework first, then what is handed in or was recently answered. */
export function useHomework(): UseQueryResult<Homework[]> {
  const studentId = useChild().id;
  return useApi('GET /homework/findCurrent', { studentId }, { refetchInterval: 60_000, meta: { quiet: true } });
}
