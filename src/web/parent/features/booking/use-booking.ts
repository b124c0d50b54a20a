import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Enrollment, Slot, TeachingTimeSlots } from '../../../../contract/api.ts';
import { apiQuery, useApi } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { usePreviewed, type Question } from '../../ui/preview/use-previewed.ts';
import { isSameTap, withSlot, withTap, type Tap } from './taps.ts';

const TOGGLE = 'PUT /teachingTimeSlots/timeSlot/toggleBooked';

export interface Booking {
  enrollment: UseQueryResult<Enrollment>;
  /** The week, with the pending taps applied optimistically. */
  week: UseQueryResult<TeachingTimeSlots>;
  tap: (tap: Tap) => void;
  /** The pending taps, oldest first. */
  unanswered: Tap[];
  /** The confirmation that the oldest pending tap needs, if any. */
  question: Question<typeof TOGGLE> | undefined;
  /** True until the enrollment reflects every tap. */
  saving: boolean;
  /** Waits for the pending taps. Resolves to true if all were accepted. */
  whenSaved: () => Promise<boolean>;
}

/** A tap shows at once. Taps are sent one at a time, so that the school sees them in the order they were made. */
export function useBooking(teacherId: string, enrollmentId: string): Booking {
  const [unanswered, setUnanswered] = useState<Tap[]>([]);
  const [refreshes, setRefreshes] = useState(0);
  const queue = useRef<Promise<boolean>[]>([]);
  const answer = useRef<Slot>(undefined);
  const toggle = usePreviewed(TOGGLE, { refresh: false, onSuccess: (slot) => (answer.current = slot) });
  const enrollment = useApi('GET /enrollment/findById', { id: enrollmentId });
  const weekQuery = apiQuery('GET /teachingTimeSlots/findByTeacherId', { teacherId, enrollmentId });
  const week = useQuery({
    ...weekQuery,
    staleTime: 0,
    select: (saved) => unanswered.filter(showsAtOnce).reduce(withTap, saved),
  });
  const { queryKey } = weekQuery;

  function tap(next: Tap): void {
    if (!showsAtOnce(next) && unanswered.some((each) => isSameTap(each, next))) return;
    setUnanswered((taps) => [...taps, next]);
    const earlier = queue.current.at(-1) ?? Promise.resolve();
    queue.current.push(earlier.then(() => settle(next)));
  }

  async function settle(next: Tap): Promise<boolean> {
    const granted = await send(next);
    setUnanswered((taps) => taps.filter((each) => each !== next));
    void queue.current.shift();
    if (!granted || queue.current.length === 0) void refresh();
    return granted;
  }

  async function send(next: Tap): Promise<boolean> {
    const { dayOfWeek, index } = next.slot;
    const granted = await toggle.run({ id: week.data?.id ?? '', enrollmentId, dayOfWeek, index, booked: next.booked });
    const slot = answer.current;
    if (!granted || !slot) return false;
    // A read that began before this answer would undo it.
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData<TeachingTimeSlots>(queryKey, (saved) => saved && withSlot(withTap(saved, next), slot));
    return true;
  }

  async function refresh(): Promise<void> {
    setRefreshes((count) => count + 1);
    await queryClient.invalidateQueries();
    setRefreshes((count) => count - 1);
  }

  return {
    enrollment,
    week,
    tap,
    unanswered,
    question: toggle.question,
    saving: unanswered.length > 0 || refreshes > 0,
    whenSaved: async () => (await Promise.all(queue.current)).every(Boolean),
  };
}

/** Releasing a time of a course that has begun may need confirmation, so it is not shown optimistically. */
function showsAtOnce({ booked, enrollment }: Tap): boolean {
  return booked || enrollment.status === 'CREATED';
}
