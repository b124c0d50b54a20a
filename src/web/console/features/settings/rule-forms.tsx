import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SchoolSettings } from '../../../../contract/api.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { rangeOf, RULE_NAMES, RULES, type RuleName } from '../../../../contract/school-rules.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { SettingsForm } from './settings-form.tsx';

const GROUPS = [m.school_rules_booking, m.school_rules_money, m.homework_title, m.pay_title];

const TEXTS: Record<RuleName, [group: () => string, label: () => string, hint: () => string]> = {
  noticeHours: [m.school_rules_booking, m.school_rule_cutoff, m.school_rule_cutoff_hint],
  horizonDays: [m.school_rules_booking, m.school_rule_horizon, m.school_rule_horizon_hint],
  reminderHours: [m.school_rules_booking, m.school_rule_reminder, m.school_rule_reminder_hint],
  pickHoldHours: [m.school_rules_booking, m.school_rule_pick_hold, m.school_rule_pick_hold_hint],
  suspendHoldDays: [m.school_rules_booking, m.school_rule_suspend_hold, m.school_rule_suspend_hold_hint],
  offerHoldHours: [m.school_rules_booking, m.school_rule_offer_hold, m.school_rule_offer_hold_hint],
  maxLeaveDays: [m.school_rules_booking, m.school_rule_leave, m.school_rule_leave_hint],
  maxWeeklyTimes: [m.school_rules_booking, m.school_rule_weekly_times, m.school_rule_weekly_times_hint],
  trialsPerFamily: [m.school_rules_booking, m.school_rule_trials, m.school_rule_trials_hint],
  homeworkDays: [m.homework_title, m.homework_rule_days, m.homework_rule_days_hint],
  missedLessonShare: [m.pay_title, m.pay_share, m.pay_share_hint],
  listPrice: [m.school_rules_money, m.school_rule_list_price, m.school_rule_list_price_hint],
  checkoutMinutes: [m.school_rules_money, m.school_rule_checkout, m.school_rule_checkout_hint],
  scholarship: [m.school_rules_money, m.school_rule_scholarship, m.school_rule_scholarship_hint],
  scholarshipDays: [m.school_rules_money, m.school_rule_scholarship_days, m.school_rule_coupon_days_hint],
  referralReward: [m.school_rules_money, m.school_rule_referral, m.school_rule_referral_hint],
  referralRewardDays: [m.school_rules_money, m.school_rule_referral_days, m.school_rule_coupon_days_hint],
};

const UNITS: Record<(typeof RULES)[RuleName]['unit'], (inputs: { currency: Currency }) => string> = {
  minutes: m.school_unit_minutes,
  hours: m.school_unit_hours,
  days: m.school_unit_days,
  times: m.school_unit_times,
  lessons: m.school_unit_lessons,
  percent: () => '%',
  money: m.currency_label,
};

export function RuleForms({ settings }: { settings: SchoolSettings }): ReactNode {
  return (
    <Stack>
      {GROUPS.map((group) => (
        <RuleForm
          key={group()}
          title={group()}
          names={RULE_NAMES.filter((name) => TEXTS[name][0] === group)}
          settings={settings}
        />
      ))}
    </Stack>
  );
}

function RuleForm({
  title,
  names,
  settings,
}: {
  title: string;
  names: RuleName[];
  settings: SchoolSettings;
}): ReactNode {
  const { currency } = settings;
  const form = useRecordForm({
    saved: settings,
    send: ({ changes }) => api('PUT /console/settings', { ...changes, expectedCurrency: currency }),
  });
  return (
    <SettingsForm title={title} form={form}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" verticalSpacing="md">
        {names.map((name) => {
          const { unit } = RULES[name];
          const { min, max } = rangeOf(name, currency);
          const [, label, hint] = TEXTS[name];
          return (
            <NumberField
              key={name}
              label={label()}
              description={`${hint()} ${m.school_rule_range({ min, max, unit: UNITS[unit]({ currency }) })}`}
              withAsterisk={false}
              min={min}
              max={max}
              decimals={unit === 'money' ? 2 : 0}
              styles={{ wrapper: { maxWidth: 200 } }}
              rightSectionWidth={72}
              rightSection={
                <Text size="sm" c="dimmed">
                  {UNITS[unit]({ currency })}
                </Text>
              }
              {...form.field(name)}
            />
          );
        })}
      </SimpleGrid>
    </SettingsForm>
  );
}
