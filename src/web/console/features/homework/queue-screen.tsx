import { SegmentedControl, Stack } from '@mantine/core';
import { NotebookPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { EmptyCard } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Pager } from '../../ui/pager.tsx';
import { HomeworkCard } from './homework-card.tsx';

export function QueueScreen(): ReactNode {
  const [show, setShow] = useSearchParam('show', 'waiting');
  const tabs = [
    { value: 'waiting', label: m.homework_to_answer() },
    { value: 'answered', label: m.homework_ANSWERED() },
  ];
  return (
    <Page
      title={m.homework_title()}
      hint={m.homework_hint()}
      actions={<SegmentedControl aria-label={m.homework_show()} data={tabs} value={show} onChange={setShow} />}
    >
      <Queue key={show} isAnswered={show === 'answered'} />
    </Page>
  );
}

function Queue({ isAnswered }: { isAnswered: boolean }): ReactNode {
  const [page, setPage] = useState(1);
  const queue = useApi('POST /console/homework/list', {
    filters: { status: isAnswered ? 'ANSWERED' : 'HANDED_IN' },
    page,
  });
  // Answering the last one on a page takes that page away.
  if (page > 1 && queue.data?.objects.length === 0) setPage(page - 1);
  return (
    <Loaded query={queue}>
      {({ objects, total }) => (
        <Stack maw={total > 0 ? 720 : undefined}>
          {total === 0 && (
            <EmptyCard icon={NotebookPen}>
              {isAnswered ? m.homework_none_answered() : m.homework_none_waiting()}
            </EmptyCard>
          )}
          {objects.map((homework) => (
            <HomeworkCard key={homework.id} homework={homework} />
          ))}
          <Pager page={page} size={PAGE_SIZE} total={total} onTurn={setPage} />
        </Stack>
      )}
    </Loaded>
  );
}
