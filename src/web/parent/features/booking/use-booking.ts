import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Enrollment, TeachingTimeSlots } from '../../../../contract/api.ts';
import { messageOf } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { apiQuery, useApi } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { toast } from '../../../shared/toasts.ts';
import { withSlot, withTap, type Tap } from './taps.ts';

export interface Booking {
  enrollment: UseQueryResult<Enrollment>;
  /** As it will be once the taps that are on their way have been granted. */
  week: UseQueryResult<TeachingTimeSlots>;
  tap: (tap: Tap) => void;
  saving: boolean;
  /** Waits for the taps on their way, and tells whether all were granted. */
  whenSaved: () => Promise<boolean>;
}

/** A tap shows at once. Taps are sent one at a time, so that the school sees them in the order they were made. */
export function useBooking(teacherId: string, enrollmentId: string): Booking {
  const [unanswered, setUnanswered] = useState<Tap[]>([]);
  const queue = useRef<Promise<boolean>[]>([]);
  const enrollment = useApi('GET /enrollment/findById', { id: enrollmentId });
  const weekQuery = apiQuery('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId });
  const week = useQuery({ ...weekQuery, staleTime: 0, select: (saved) => unanswered.reduce(withTap, saved) });
  const { queryKey } = weekQuery;

  function tap(next: Tap): void {
    setUnanswered((taps) => [...taps, next]);
    const earlier = queue.current.at(-1) ?? Promise.resolve();
    queue.current.push(earlier.then(() => settle(next)));
  }

  async function settle(next: Tap): Promise<boolean> {
    const granted = await send(next);
    setUnanswered((taps) => taps.filter((each) => each !== next));
    void queue.current.shift();
    if (!granted || queue.current.length === 0) void queryClient.invalidateQueries();
    return granted;
  }

  async function send(next: Tap): Promise<boolean> {
    const { dayOfWeek, index } = next.slot;
    const request = { id: week.data?.id ?? '', enrollmentId, dayOfWeek, index, booked: next.booked };
    try {
      const slot = await api('PUT /teachingTimeSlots/timeSlot/toggleBooked', request);
      // A read that began before this answer would undo it.
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<TeachingTimeSlots>(queryKey, (saved) => saved && withSlot(withTap(saved, next), slot));
      return true;
    } catch (error) {
      toast(messageOf(error), 'danger');
      return false;
    }
  }

  return {
    enrollment,
    week,
    tap,
    saving: unanswered.length > 0 || enrollment.isFetching,
    whenSaved: async () => (await Promise.all(queue.current)).every(Boolean),
  };
}
