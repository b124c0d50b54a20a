import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import calendar from '../../../../../assets/art/spiral-calendar.svg';
import type { Input } from '../../../../contract/api.ts';
import { isRefusal } from '../../../shared/api-error.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { OpenTimes } from './open-times.tsx';

interface Choice {
  open: UseQueryResult<string[]>;
  time: string | undefined;
  setTime: (time: string | undefined) => void;
  /** The server's reason, if it refused to list any times. */
  obstacle: string | undefined;
  canChoose: boolean;
}

/** The times that are open to a move, a make-up or an extra lesson, and the one that the parent has chosen. */
export function useTimeChoice(input: Input<'GET /arrangement/findOpenTimes'>): Choice {
  const open = useApi('GET /arrangement/findOpenTimes', input, { staleTime: 0, meta: { quiet: true } });
  // In the URL, so that it is still chosen after a trip to Add Funds. A time that has been taken reads as unset.
  const [time, setTime] = useUrlState('time', open.data ?? []);
  const obstacle = isRefusal(open.error) ? open.error.message : undefined;
  return { open, time, setTime, obstacle, canChoose: !obstacle && open.data?.length !== 0 };
}

interface Props {
  choice: Choice;
  near: string;
  dayLabel?: string;
}

/** Shows the open times, or why there are none. */
export function TimeChoice({ choice, near, dayLabel }: Props): ReactNode {
  const { open, time, setTime, obstacle, canChoose } = choice;
  return canChoose ? (
    <Loaded query={open} skeleton={<Skeleton heights={[220, 220]} />}>
      {(times) => <OpenTimes times={times} near={near} dayLabel={dayLabel} value={time} onChange={setTime} />}
    </Loaded>
  ) : (
    <Empty art={calendar} title={obstacle ?? m.move_no_times()}>
      <ButtonLink to="/service" variant="tint" size="small">
        {m.ask_advisor()}
      </ButtonLink>
    </Empty>
  );
}
