import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import star from '../../../../../assets/art/glowing-star.svg';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { useBack } from '../../ui/use-back.ts';
import { awaitsReview } from './lesson-actions.tsx';
import { LessonSummary } from './lesson-parts.tsx';
import { REVIEW_FORM, ReviewForm } from './review-form.tsx';

export function ReviewScreen(): ReactNode {
  const { arrangementId: id } = useParams({ from: '/reviewArrangement/$arrangementId' });
  const query = useApi('GET /arrangement/findById', { id });
  const goBack = useBack();
  const review = useAction('PUT /arrangement/review', {
    inline: true,
    success: m.schedule_review_done,
    onSuccess: goBack,
  });
  const submit = query.data && awaitsReview(query.data) && (
    <Button type="submit" form={REVIEW_FORM} busy={review.pending}>
      {m.schedule_review()}
    </Button>
  );

  return (
    <Page title={m.schedule_review_title()} back bottom={submit}>
      <Alert message={review.refusal} />
      <Loaded query={query} skeleton={<Skeleton heights={[78, 112, 172]} />}>
        {(lesson) => (
          <>
            <Card>
              <LessonSummary lesson={lesson} />
            </Card>
            {awaitsReview(lesson) ? (
              <ReviewForm onSubmit={(values) => review.run({ id, ...values })} />
            ) : (
              <Empty
                art={star}
                title={lesson.reviewed ? m.schedule_review_already() : m.schedule_review_not_finished()}
              >
                <ButtonLink
                  to="/arrangement/$id"
                  params={{ id }}
                  search={{ tab: 'review' }}
                  replace
                  variant="tint"
                  size="small"
                >
                  {m.schedule_detail()}
                </ButtonLink>
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
