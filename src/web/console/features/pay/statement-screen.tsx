import { Paper, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { TeacherPay } from '../../../../contract/api.ts';
import { formatPay } from '../../../../contract/pay.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Page, Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { AdjustmentDialog } from './adjustment-dialog.tsx';
import { Lines, Waiting } from './lines.tsx';
import { MonthBar, useMonthParam } from './month.tsx';
import { RateHistory } from './rates.tsx';

/** The teacher in the address, for an owner. Else the one who is logged in. */
export function StatementScreen(): ReactNode {
  const me = useMe();
  const id = useParams({ strict: false, select: (params: { id?: string }) => params.id });
  const [month] = useMonthParam();
  const input = { month, teacherId: id ?? me.teacherId ?? '' };
  const query = useApi('GET /console/pay/teacher', input, { placeholderData: keepPreviousData });

  return (
    <Page
      title={id ? (query.data?.teacher ?? m.pay_title()) : m.pay_mine()}
      hint={id && <TextLink to={month ? `/pay?month=${month}` : '/pay'}>{m.pay_everyone()}</TextLink>}
    >
      <Loaded query={query}>{(pay) => <Statements pay={pay} mayEdit={me.role === 'OWNER'} />}</Loaded>
    </Page>
  );
}

function Statements({ pay, mayEdit }: { pay: TeacherPay; mayEdit: boolean }): ReactNode {
  const { period, teacherId, statements } = pay;
  const mayAdjust = mayEdit && period.state !== 'CLOSED';
  const waiting = statements.flatMap((statement) => statement.waiting);
  return (
    <>
      <MonthBar period={period} teacherId={teacherId}>
        <DialogButton offered={mayAdjust} label={m.pay_adjust()}>
          {(close) => <AdjustmentDialog pay={pay} onClose={close} />}
        </DialogButton>
      </MonthBar>
      {statements.length === 0 && (
        <Paper p="md">
          <Text c="dimmed">{m.pay_nothing()}</Text>
        </Paper>
      )}
      {waiting.length > 0 && (
        <Section
          title={m.pay_waiting()}
          hint={period.state === 'CLOSED' ? m.pay_waiting_closed_hint() : m.pay_waiting_hint()}
        >
          <Waiting lessons={waiting} />
        </Section>
      )}
      {statements.map(
        ({ currency, total, lines }) =>
          currency &&
          lines.length > 0 && (
            <Section
              key={currency}
              title={m.pay_total({ amount: formatPay(total, currency) })}
              hint={m.pay_calendar({ zone: period.zoneName })}
            >
              <Lines {...{ lines, currency, mayAdjust }} />
            </Section>
          ),
      )}
      <RateHistory teacher={pay} waiting={waiting} mayEdit={mayEdit} />
    </>
  );
}
