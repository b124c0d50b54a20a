import { Text, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PayRate, TeacherRates, WaitingLesson } from '../../../../contract/api.ts';
import { formatPay, LESSON_KINDS, type LessonKind } from '../../../../contract/pay.ts';
import { dateOf, formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { KIND_LABELS } from './labels.ts';
import { RateDialog } from './rate-dialog.tsx';
import { RemoveRateDialog } from './remove-rate-dialog.tsx';

/** Every teacher's rate today. */
export function Rates(): ReactNode {
  return (
    <Loaded query={useApi('GET /console/pay/rates', {})}>
      {({ teachers, missedLessonShare }) => (
        <Section title={m.pay_rates()} hint={m.pay_rates_hint()}>
          <Text size="sm">
            {m.pay_share_is({ share: missedLessonShare })}{' '}
            <TextLink to="/settings?tab=rules">{m.pay_share_change()}</TextLink>
          </Text>
          <DataTable
            label={m.pay_rates()}
            empty={m.pay_no_teachers()}
            rows={teachers.map((each) => ({
              ...{ ...each, id: each.teacherId },
              rate: each.rates.find(({ isCurrent }) => isCurrent),
            }))}
            columns={[
              {
                title: m.console_role_teacher(),
                cell: ({ id, teacher }) => <TextLink to={`/pay/${id}`}>{teacher}</TextLink>,
              },
              { title: m.pay_from(), cell: ({ rates }) => <Since rates={rates} /> },
              ...rateColumns(({ rate }: { rate: PayRate | undefined }) => rate),
              {
                title: m.console_actions(),
                kind: 'buttons',
                cell: (teacher) => <SetRate teacher={teacher} variant="subtle" size="compact-sm" />,
              },
            ]}
          />
        </Section>
      )}
    </Loaded>
  );
}

/** Every rate of one teacher. */
export function RateHistory({
  teacher,
  waiting,
  mayEdit,
}: {
  teacher: TeacherRates;
  waiting: WaitingLesson[];
  mayEdit: boolean;
}): ReactNode {
  const uncovered = waiting
    .map(({ startsAt }) => dateOf(startsAt))
    .find((date) => teacher.rates.every(({ firstDate }) => date < firstDate));
  const remove = {
    title: m.console_actions(),
    kind: 'buttons' as const,
    cell: (rate: PayRate) => (
      <DialogButton
        variant="subtle"
        size="compact-sm"
        label={m.pay_remove()}
        aria-label={m.pay_remove_rate({ date: formatDate(rate.firstDate) })}
      >
        {(close) => <RemoveRateDialog rate={rate} onClose={close} />}
      </DialogButton>
    ),
  };
  return (
    <Section
      title={m.pay_rates()}
      hint={m.pay_rates_hint()}
      actions={mayEdit && <SetRate teacher={teacher} uncovered={uncovered} variant="default" />}
    >
      <DataTable
        label={m.pay_rates()}
        empty={m.pay_no_rate_yet()}
        rows={teacher.rates}
        columns={[
          { title: m.pay_from(), cell: ({ firstDate }) => formatDate(firstDate) },
          ...rateColumns((rate: PayRate) => rate),
          ...(mayEdit ? [remove] : []),
        ]}
      />
    </Section>
  );
}

function rateColumns<Row>(
  rateOf: (row: Row) => PayRate | undefined,
): { title: string; kind: 'figure'; cell: (row: Row) => ReactNode }[] {
  const show = (rate: PayRate | undefined, kind: LessonKind): ReactNode => rate && formatPay(rate[kind], rate.currency);
  return LESSON_KINDS.map((kind) => ({
    title: KIND_LABELS[kind](),
    kind: 'figure',
    cell: (row) => show(rateOf(row), kind),
  }));
}

/** `rates` are latest first, so those before the current one are still to come. */
function Since({ rates }: { rates: PayRate[] }): ReactNode {
  const place = rates.findIndex(({ isCurrent }) => isCurrent);
  const [current, next] = place < 0 ? [undefined, rates.at(-1)] : [rates[place], rates[place - 1]];
  return (
    <>
      {current ? formatDate(current.firstDate) : <StatusBadge color="orange">{m.pay_no_rate()}</StatusBadge>}
      {next && (
        <Text size="xs" c="dimmed">
          {m.pay_next_rate({ date: formatDate(next.firstDate) })}
        </Text>
      )}
    </>
  );
}

function SetRate({
  teacher,
  uncovered,
  ...button
}: { teacher: TeacherRates; uncovered?: string } & ButtonProps): ReactNode {
  return (
    <DialogButton {...button} label={m.pay_set_rate()} aria-label={m.pay_set_rate_of({ teacher: teacher.teacher })}>
      {(close) => <RateDialog teacher={teacher} uncovered={uncovered} onClose={close} />}
    </DialogButton>
  );
}
