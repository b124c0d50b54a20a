import { Button, Paper, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { saveFile } from '../../../shared/save-file.ts';
import { useAction } from '../../../shared/use-action.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Pager } from '../../ui/pager.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { AssignDialog } from './views/assign-dialog.tsx';
import { FamiliesTable } from './views/families-table.tsx';
import { Filters } from './views/filters.tsx';
import { useListing, type Listing } from './views/use-listing.ts';
import { ViewChips } from './views/view-chips.tsx';

const ROWS = 25;

export function FamiliesScreen(): ReactNode {
  const listing = useListing();
  const { selection, query, sort, page, change } = listing;
  const request = { ...selection, query, sorts: [sort] };
  const families = useApi(
    'POST /console/families/view',
    { ...request, page, size: ROWS },
    { placeholderData: keepPreviousData },
  );
  const download = useAction('POST /console/families/csv', {
    onSuccess: ({ fileName, csv }) => saveFile(fileName, new Blob([csv], { type: 'text/csv' })),
  });
  const count = families.data?.total ?? 0;
  // Bulk actions ignore the search, so they need an empty search and this view's own count.
  const isWholeView = count > 0 && query === '' && !families.isPlaceholderData;
  const navigate = useNavigate();
  const announcement = { to: '/announcements/new', search: { view: selection.view, ...selection.filters } };

  return (
    <Page
      title={m.families_title()}
      actions={
        <>
          <Button variant="light" disabled={!isWholeView} onClick={() => void navigate(announcement)}>
            {m.announce_to_these()}
          </Button>
          <DialogButton label={m.views_assign()} variant="light" disabled={!isWholeView}>
            {(close) => <AssignDialog selection={selection} count={count} onClose={close} />}
          </DialogButton>
          <Button
            variant="light"
            disabled={count === 0}
            loading={download.pending}
            onClick={() => download.run(request)}
          >
            {m.views_export()}
          </Button>
          <DialogButton label={m.families_add()}>{(close) => <DetailsDialog onClose={close} />}</DialogButton>
        </>
      }
    >
      <ViewChips counts={families.data?.counts} />
      <Filters />
      {query !== '' && (
        <Text size="sm" c="dimmed">
          {m.views_search_hint({ announce: m.announce_to_these(), assign: m.views_assign() })}
        </Text>
      )}
      <Paper p="md">
        <Loaded query={families}>
          {({ objects, total, today }) => (
            <Stack gap="sm">
              <FamiliesTable families={objects} today={today} empty={whyEmpty(listing)} />
              <Pager page={page} size={ROWS} total={total} onTurn={(to) => change({ page: String(to) })} />
            </Stack>
          )}
        </Loaded>
      </Paper>
    </Page>
  );
}

function whyEmpty({ selection: { view, filters }, query, page }: Listing): string {
  if (view !== 'ALL' || page > 1 || Object.values(filters ?? {}).some(Boolean)) return m.views_empty();
  return query ? m.families_no_match() : m.families_none();
}
