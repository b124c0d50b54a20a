import type { ReactNode } from 'react';
import type { Homework } from '../../../../contract/api.ts';
import type { HomeworkStatus as Status } from '../../../../contract/homework.ts';
import { formatDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { Tag, type Tone } from '../tag.tsx';

const LOOKS: Record<Status, [tone: Tone, label: () => string]> = {
  OPEN: ['gold', m.homework_OPEN],
  HANDED_IN: ['brand', m.homework_HANDED_IN],
  ANSWERED: ['good', m.homework_ANSWERED],
};

export function HomeworkStatus({ status }: { status: Status }): ReactNode {
  const [tone, label] = LOOKS[status];
  return <Tag tone={tone}>{label()}</Tag>;
}

/** The heading, with the due day while the homework is open. */
export function homeworkTitle({ status, dueDateTime }: Homework): string {
  return status === 'OPEN' && dueDateTime ? m.homework_for({ day: formatDay(dueDateTime) }) : m.homework_title();
}
