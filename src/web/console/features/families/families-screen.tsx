import { Badge, Paper, Stack, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { mobileLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useSearchParam } from '../../ui/address.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Page } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { nameOf } from './family.tsx';
import { PagedTable } from './paged-table.tsx';

const TYPING_PAUSE_MS = 200;

export function FamiliesScreen(): ReactNode {
  const [query, setQuery] = useSearchParam('q', '');
  const search = useDebouncedCallback(setQuery, TYPING_PAUSE_MS);
  return (
    <Page
      title={m.families_title()}
      actions={<DialogButton label={m.families_add()}>{(close) => <DetailsDialog onClose={close} />}</DialogButton>}
    >
      <TextInput
        type="search"
        size="md"
        aria-label={m.families_search()}
        placeholder={m.families_search_hint()}
        leftSection={<Search size={18} aria-hidden />}
        maxLength={100}
        defaultValue={query}
        onChange={(event) => search(event.target.value)}
      />
      <Paper p="md">
        <Stack gap="sm">
          <PagedTable
            call="POST /console/families/list"
            request={{ query }}
            label={m.families_title()}
            empty={query ? m.families_no_match() : m.families_none()}
            columns={[
              {
                title: m.families_parent(),
                cell: (family) => (
                  <>
                    <TextLink to={`/families/${family.id}`}>{nameOf(family)}</TextLink>{' '}
                    {family.locked && <Badge color="red">{m.families_locked()}</Badge>}
                  </>
                ),
              },
              { title: m.families_children(), cell: ({ children }) => children.join(', ') },
              { title: m.console_email(), cell: ({ email }) => email },
              { title: m.families_mobile(), cell: mobileLabel },
              { title: m.families_balance(), kind: 'figure', cell: ({ balanceLessons }) => balanceLessons },
            ]}
          />
        </Stack>
      </Paper>
    </Page>
  );
}
