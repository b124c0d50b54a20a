import { SegmentedControl } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { EmptyCard } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Pager } from '../../ui/pager.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { RefundCard } from './refund-card.tsx';

const WHILE_SENDING_MS = 3000;

export function RefundsScreen(): ReactNode {
  const [show, setShow] = useSearchParam('show', 'open');
  const [familyId] = useSearchParam('family', '');
  const tabs = [
    { value: 'open', label: m.refunds_open() },
    { value: 'all', label: m.refunds_all() },
  ];
  return (
    <Page
      title={m.refunds_title()}
      hint={m.refunds_hint()}
      actions={<SegmentedControl aria-label={m.refunds_show()} data={tabs} value={show} onChange={setShow} />}
    >
      {familyId && <TextLink to="/refunds">{m.refunds_every_family()}</TextLink>}
      <Refunds key={show + familyId} onlyOpen={show === 'open'} familyId={familyId} />
    </Page>
  );
}

function Refunds({ onlyOpen, familyId }: { onlyOpen: boolean; familyId: string }): ReactNode {
  const [page, setPage] = useState(1);
  const refunds = useApi(
    'POST /console/refund/list',
    {
      filters: { open: onlyOpen || undefined, familyId },
      sorts: [{ field: 'askedDateTime', direction: onlyOpen ? 'ASC' : 'DESC' }],
      page,
    },
    {
      refetchInterval: ({ state }) =>
        state.data?.objects.some(({ parts }) => parts.some(({ status }) => status === 'SENDING')) && WHILE_SENDING_MS,
    },
  );
  return (
    <Loaded query={refunds}>
      {({ objects, total }) => (
        <>
          {total === 0 && <EmptyCard icon={Undo2}>{onlyOpen ? m.refunds_none_open() : m.refunds_none()}</EmptyCard>}
          {objects.map((refund) => (
            <RefundCard key={refund.id} refund={refund} />
          ))}
          <Pager page={page} size={PAGE_SIZE} total={total} onTurn={setPage} />
        </>
      )}
    </Loaded>
  );
}
