import { useQuery } from '@tanstack/react-query';
import type { Enrollment, Preview } from '../../../../contract/api.ts';
import { PREVIEWS } from '../../../../contract/previews.ts';
import { apiQuery } from '../../../shared/queries.ts';
import { canStart, startCall } from '../../ui/start-button.tsx';

/** What Start would do with the saved times. There is none while they change, or if it would be refused. */
export function useStartPreview(enrollment: Enrollment, saving: boolean): Preview | undefined {
  const times = enrollment.arranges.map(({ teacherId, dayOfWeek, index }) => [teacherId, dayOfWeek, index]);
  const enabled = canStart(enrollment) && times.length > 0 && !saving;
  const { queryKey, queryFn } = apiQuery(PREVIEWS[startCall(enrollment)], { id: enrollment.id });
  // Cached by the chosen times, and only while mounted, so that an earlier visit's preview is never shown.
  const query = useQuery({ queryKey: [...queryKey, times], queryFn, enabled, gcTime: 0, meta: { quiet: true } });
  return enabled && !query.isError ? query.data : undefined;
}
