import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoomLesson } from '../../../../contract/classroom/protocol.ts';
import { Tag } from '../../../parent/ui/tag.tsx';
import { m } from '../../../shared/messages.ts';
import { ButtonAnchor, ButtonLink } from '../../ui/button.tsx';
import { entering } from '../../ui/entering.ts';
import { formatMoment, useSchoolTime } from './clock.ts';

interface Props {
  next: NonNullable<RoomLesson['next']>;
  clockOffset: number;
  className?: string;
  /** Called when the teacher opens her own link for the next lesson, in another tab. */
  onLeave?: () => void;
}

/** Shows the time of the teacher's next lesson, and links to it once its room is open. */
export function NextLesson({ next, clockOffset, className, onLeave }: Props): ReactNode {
  const now = useSchoolTime(clockOffset);
  const label = m.classroom_next_lesson({ time: formatMoment(next.startDateTime, now) });
  if (now < next.opensAt || !next.url) return <Tag>{label}</Tag>;
  if (!next.isBuiltIn)
    return (
      <ButtonAnchor className={className} href={next.url} target="_blank" rel="noreferrer" onClick={onLeave}>
        {label} <ArrowRight size={20} />
      </ButtonAnchor>
    );
  const id = next.meetingId;
  return (
    <ButtonLink className={className} to="/teach/$id" params={{ id }} replace onClick={() => entering.set(id)}>
      {label} <ArrowRight size={20} />
    </ButtonLink>
  );
}
