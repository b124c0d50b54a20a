import type { ReactNode } from 'react';
import handshake from '../../../../../assets/art/handshake.svg';
import wave from '../../../../../assets/art/waving-hand.svg';
import gift from '../../../../../assets/art/wrapped-gift.svg';
import type { Recommendation } from '../../../../contract/api.ts';
import { RECOMMENDATION_STATUSES, type RecommendationStatus } from '../../../../contract/enums.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { storedParent } from '../../../shared/session.ts';
import { usePagedList } from '../../../shared/use-paged-list.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Filter, FilterBar } from '../../ui/filters.tsx';
import { InfiniteList, RefreshButton } from '../../ui/infinite-list.tsx';
import { Page } from '../../ui/page.tsx';
import { Art } from '../../ui/pictures.tsx';
import { Empty } from '../../ui/states.tsx';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import styles from './recommendations-screen.module.css';

const STATUSES: Record<RecommendationStatus, { label: () => string; tone: Tone; art: string }> = {
  SIGNUP: { label: m.referrals_status_signup, tone: 'brand', art: wave },
  RECHARGE: { label: m.referrals_status_recharge, tone: 'good', art: gift },
};

export function RecommendationsScreen(): ReactNode {
  const [status, setStatus] = useUrlState('status', RECOMMENDATION_STATUSES);
  const list = usePagedList('POST /recommendation/list', {
    filters: { referrerId: storedParent().id, status },
    sorts: [{ field: 'createdDateTime', direction: 'DESC' }],
  });

  return (
    <Page
      title={m.referrals_history_title()}
      back="/me"
      action={<RefreshButton onRefresh={list.refresh} />}
      toolbar={
        <FilterBar>
          <Filter
            label={m.referrals_status()}
            options={RECOMMENDATION_STATUSES.map((value) => ({ value, label: STATUSES[value].label() }))}
            value={status}
            onChange={setStatus}
          />
        </FilterBar>
      }
      bottom={<ButtonLink to="/invite">{m.invite_friends()}</ButtonLink>}
    >
      <InfiniteList
        list={list}
        label={m.referrals_history_title()}
        rowHeight={76}
        empty={
          <Empty
            art={handshake}
            title={status ? m.referrals_no_match() : m.referrals_empty()}
            text={m.referrals_empty_text()}
          />
        }
      >
        {(recommendation) => <Friend recommendation={recommendation} />}
      </InfiniteList>
    </Page>
  );
}

function Friend({ recommendation }: { recommendation: Recommendation }): ReactNode {
  const { label, tone, art } = STATUSES[recommendation.status];
  return (
    <Card className={styles.friend}>
      <Art src={art} size={32} />
      <div>
        <h2>{recommendation.referralNickname || m.referrals_unnamed()}</h2>
        <Note>{formatDateTime(recommendation.dateTime)}</Note>
      </div>
      <Tag tone={tone}>{label()}</Tag>
    </Card>
  );
}
