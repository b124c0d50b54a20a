import type { ReactNode } from 'react';
import type { LeavePreview } from '../../../../contract/api.ts';
import { isRefusal } from '../../../shared/api-error.ts';
import { formatDateRange, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import styles from './leave.module.css';

export interface LeaveRequest {
  /** Empty for all the children. */
  studentId: string;
  firstDate: string;
  lastDate: string;
}

interface Props {
  request: LeaveRequest;
  child: string | undefined;
  onClose: () => void;
  onTaken: () => void;
}

export function PreviewSheet({ request, child, onClose, onTaken }: Props): ReactNode {
  // Never an earlier answer: she agrees to the charge that she sees.
  const query = useApi('GET /leave/preview', request, { gcTime: 0, meta: { quiet: true } });
  const take = useAction('POST /leave', {
    success: m.leave_taken,
    inline: true,
    onSuccess() {
      onClose();
      onTaken();
    },
  });
  const obstacle = isRefusal(query.error) ? query.error.message : undefined;
  const charge = obstacle ? undefined : query.data?.charge;
  const lessons = m.lessons({ count: charge ?? 0 });

  return (
    <Sheet
      title={m.leave_question()}
      onClose={onClose}
      bottom={
        charge !== undefined && (
          <div className={styles.stack}>
            <Callout tone={charge > 0 ? 'gold' : 'good'}>
              {charge > 0 ? m.leave_charged({ lessons }) : m.leave_free()}
            </Callout>
            <Button
              variant={charge > 0 ? 'danger' : 'primary'}
              busy={take.pending}
              onClick={() => take.run({ ...request, acceptCharge: charge })}
            >
              {charge > 0 ? m.leave_confirm_charged({ lessons }) : m.leave_confirm()}
            </Button>
          </div>
        )
      }
    >
      <Alert message={obstacle ?? take.refusal} />
      <Note>{`${child ?? m.leave_all_children()} · ${formatDateRange(request.firstDate, request.lastDate)}`}</Note>
      {!obstacle && (
        <Loaded query={query} skeleton={<Skeleton heights={[52, 52, 52]} />}>
          {(preview) => <LostLessons lessons={preview.lessons} />}
        </Loaded>
      )}
    </Sheet>
  );
}

function LostLessons({ lessons }: Pick<LeavePreview, 'lessons'>): ReactNode {
  if (lessons.length === 0) return <p>{m.leave_no_lessons()}</p>;
  return (
    <>
      <h3>{m.leave_skips({ lessons: m.lessons({ count: lessons.length }) })}</h3>
      {/* A long list scrolls, and has nothing else that a keyboard could reach. */}
      <ul className={styles.lessons} tabIndex={0}>
        {lessons.map(({ startDateTime, studentNickname, courseName, charge, final }, index) => (
          <li key={index}>
            <div className={styles.row}>
              <strong>{formatDayTime(startDateTime)}</strong>
              {charge > 0 && <Tag tone="gold">{m.leave_uses({ lessons: m.lessons({ count: charge }) })}</Tag>}
            </div>
            <Note>{`${studentNickname} · ${courseName}`}</Note>
            {final && <p className={styles.final}>{m.leave_final()}</p>}
          </li>
        ))}
      </ul>
    </>
  );
}
