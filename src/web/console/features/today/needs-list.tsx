import { Badge, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Needs } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { Section } from '../../ui/page.tsx';
import { FollowUpRow } from './follow-up-row.tsx';
import { HelpRow } from './help-row.tsx';
import type { Item } from './need-row.tsx';
import * as rows from './need-rows.tsx';
import { WarningRow } from './warning-row.tsx';

interface Kind<Name extends keyof Needs> {
  title: () => string;
  Row: (props: { item: Item<Name> }) => ReactNode;
  isNewestFirst?: true;
  /** Acts on all that are shown. */
  Bulk?: (props: { items: Item<Name>[] }) => ReactNode;
}

/** In the order of the screen: a lesson under way, the server, then money. */
const KINDS: { [Name in keyof Needs]: Kind<Name> } = {
  help: { title: m.room_help, Row: HelpRow, isNewestFirst: true },
  warnings: { title: m.today_warnings, Row: WarningRow },
  claims: { title: m.claims_title, Row: rows.Claim },
  refunds: { title: m.refunds_title, Row: rows.Refund },
  flaggedPayments: { title: m.today_flagged_payments, Row: rows.FlaggedPayment },
  disputes: { title: m.today_disputes, Row: rows.Dispute },
  unrecorded: { title: m.today_unrecorded, Row: rows.Unrecorded },
  followUps: { title: m.follow_up_due, Row: FollowUpRow },
  lowRatings: { title: m.today_low_ratings, Row: rows.LowRating },
  feedback: { title: m.today_feedback, Row: rows.Feedback },
  failedMessages: { title: m.today_failed_messages, Row: rows.FailedMessage, Bulk: rows.DismissMessages },
};

/** Apart from the rest, so that nothing stands above a child who is waiting. */
export function CallsForHelp({ help }: Pick<Needs, 'help'>): ReactNode {
  return help.total > 0 && <NeedsOfKind name="help" {...help} />;
}

export function NeedsList({ needs }: { needs: Needs }): ReactNode {
  const names = (Object.keys(KINDS) as (keyof Needs)[]).filter((name) => needs[name].total > 0);
  if (names.length === 0) return <Text c="green">{m.today_all_clear()}</Text>;
  return names.filter((name) => name !== 'help').map((name) => <NeedsOfKind key={name} name={name} {...needs[name]} />);
}

interface Props<Name extends keyof Needs> {
  name: Name;
  total: number;
  items: Item<Name>[];
}

function NeedsOfKind<Name extends keyof Needs>({ name, total, items }: Props<Name>): ReactNode {
  const { title, Row, Bulk, isNewestFirst }: Kind<Name> = KINDS[name];
  return (
    <Section
      title={title()}
      hint={total > items.length && (isNewestFirst ? m.today_newest : m.today_oldest)({ shown: items.length, total })}
      actions={
        <>
          {Bulk && total > 1 && <Bulk items={items} />}
          <Badge color="orange" size="lg">
            {total}
          </Badge>
        </>
      }
    >
      <Stack component="ul" gap="sm" m={0} p={0}>
        {items.map((item) => (
          <Row key={item.id} item={item} />
        ))}
      </Stack>
    </Section>
  );
}
