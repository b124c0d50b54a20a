import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import partyPopper from '../../../../../assets/art/party-popper.svg';
import type { Enrollment } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { canChooseTimes } from '../../../shared/enrollment-times.ts';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { EnrollmentCard } from './enrollment-card.tsx';

/** The success screen. Once the enrollment has moved on, it shows the current status instead. */
export function EnrolledScreen(): ReactNode {
  const { enrollmentId } = useParams({ from: '/enrolled/$enrollmentId' });
  const query = useApi('GET /enrollment/findById', { id: enrollmentId });
  return (
    <Page title={m.enrolled_title()} back bottom={query.data && <NextSteps enrollment={query.data} />}>
      <Loaded query={query} skeleton={<Skeleton heights={[320]} />}>
        {(enrollment) =>
          isFresh(enrollment) ? <Success enrollment={enrollment} /> : <EnrollmentCard enrollment={enrollment} />
        }
      </Loaded>
    </Page>
  );
}

function Success({ enrollment: { studentNickname, courseName, trial } }: { enrollment: Enrollment }): ReactNode {
  return (
    <Empty
      result
      art={partyPopper}
      title={m.enrolled_success({ child: studentNickname })}
      text={trial ? m.enrolled_next_trial() : m.enrolled_next()}
    >
      <Tag tone="brand">{courseName}</Tag>
    </Empty>
  );
}

function NextSteps({ enrollment }: { enrollment: Enrollment }): ReactNode {
  return (
    <>
      {canChooseTimes(enrollment) && (
        <ButtonLink
          to="/arrange/$enrollmentId"
          params={{ enrollmentId: enrollment.id }}
          variant={isFresh(enrollment) ? 'primary' : 'tint'}
        >
          {m.enrolled_arrange()}
        </ButtonLink>
      )}
      <ButtonLink to="/enrollments" variant="plain">
        {m.enrolled_see_all()}
      </ButtonLink>
    </>
  );
}

function isFresh({ status, arranges, lapsedTimes }: Enrollment): boolean {
  return status === 'CREATED' && arranges.length === 0 && lapsedTimes.length === 0;
}
