import { Alert, Loader, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RatePreview } from '../../../../contract/api.ts';
import { formatPay } from '../../../../contract/pay.ts';
import { m } from '../../../shared/messages.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { nameMonth } from './month.tsx';

/** A preview is kept only while it is on screen. A refused save fetches it again, and nothing else does. */
export const WHILE_SHOWN = { gcTime: 0, staleTime: Infinity, meta: { quiet: true } };

export function RateEffect({ query }: { query: UseQueryResult<RatePreview> }): ReactNode {
  if (query.isPending) return <Loader size="sm" role="progressbar" aria-label={m.console_loading()} />;
  return <Loaded query={query}>{(preview) => <Effect {...preview} />}</Loaded>;
}

function Effect({ differences, leftWithoutRate }: RatePreview): ReactNode {
  if (differences.length === 0 && leftWithoutRate === 0) return <Text size="sm">{m.pay_effect_none()}</Text>;
  return (
    <Alert color="orange">
      <Text size="sm">{m.pay_effect()}</Text>
      {differences.map(({ month, currency, amount }) => (
        <Text key={`${month} ${currency}`} size="sm" fw={700}>
          {(amount > 0 ? m.pay_effect_adds : m.pay_effect_takes)({
            amount: formatPay(Math.abs(amount), currency),
            month: nameMonth(month),
          })}
        </Text>
      ))}
      {leftWithoutRate > 0 && (
        <Text size="sm">{m.pay_effect_no_rate({ lessons: m.pay_lessons({ count: leftWithoutRate }) })}</Text>
      )}
    </Alert>
  );
}
