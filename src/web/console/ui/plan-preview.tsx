import { Alert, Button, Paper, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Preview } from '../../../contract/api.ts';
import { formatDayTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { showAll } from './form-alert.tsx';
import { Loading } from './loaded.tsx';
import { listsOf, type PlanList } from './plan-lists.ts';
import type { Previewed } from './use-previewed.ts';

const FIRST_LINES = 5;
const MORE_LINES = 50;

interface Props {
  change: Pick<Previewed<never>, 'preview' | 'hasChanged' | 'isLoading' | 'retry'>;
  /** The change's own lists, which come first. */
  lead?: PlanList[];
  /** Under the lists. */
  children?: ReactNode;
}

/** What the server says that a change would do, for every child. */
export function PlanPreview({
  change: { preview, hasChanged, isLoading, retry },
  lead = [],
  children,
}: Props): ReactNode {
  return (
    <Stack gap="sm" aria-live="polite" display={preview || isLoading || retry ? undefined : 'contents'}>
      {isLoading && <Loading />}
      {retry && (
        <Button variant="default" onClick={retry}>
          {m.console_try_again()}
        </Button>
      )}
      {preview && (
        <Paper component="section" aria-label={m.plan_title()} p="sm" bg="var(--page)">
          <Stack gap="sm">
            {lead.map((list) => list.count > 0 && <Lines key={list.title} list={list} />)}
            <Effects preview={preview} />
            {children}
          </Stack>
        </Paper>
      )}
      {hasChanged && (
        <Alert key={preview?.planId} color="orange" ref={showAll}>
          {m.plan_changed()}
        </Alert>
      )}
    </Stack>
  );
}

function Effects({ preview }: { preview: Preview }): ReactNode {
  const { charge, cancelled, lacksCredit, othersWait, firstLessonDateTime } = preview;
  const lists = listsOf(preview);
  return (
    <>
      {lacksCredit && <Text fw={700}>{m.plan_lacks_credit()}</Text>}
      {othersWait && <Text fw={700}>{m.waitlists_others_wait()}</Text>}
      {charge > 0 && (
        <Text fw={700} c="red">
          {m.plan_charge({ lessons: m.lessons({ count: charge }) })}
        </Text>
      )}
      {charge === 0 && cancelled.length > 0 && <Text size="sm">{m.plan_no_charge()}</Text>}
      {firstLessonDateTime && (
        <Text size="sm" fw={600}>
          {m.plan_first_lesson({ when: formatDayTime(firstLessonDateTime) })}
        </Text>
      )}
      {lists.map((list) => (
        <Lines key={list.title} list={list} />
      ))}
      {lists.length === 0 && !firstLessonDateTime && <Text size="sm">{m.plan_nothing()}</Text>}
    </>
  );
}

function Lines({ list: { title, isLoss, count, lines } }: { list: PlanList }): ReactNode {
  const [limit, setLimit] = useState(FIRST_LINES);
  return (
    <div>
      <Text size="sm" fw={700} c={isLoss ? 'orange' : undefined}>
        {title}
      </Text>
      <Stack component="ul" aria-label={title} gap={2} m={0} mt={2} p={0} style={{ listStyle: 'none' }}>
        {lines(limit).map((line, place) => (
          <Text key={place} component="li" size="sm" style={{ overflowWrap: 'anywhere' }}>
            {line}
          </Text>
        ))}
      </Stack>
      {count > limit && (
        <Button variant="transparent" size="compact-sm" px={0} onClick={() => setLimit(limit + MORE_LINES)}>
          {m.plan_more({ count: count - limit })}
        </Button>
      )}
    </div>
  );
}
