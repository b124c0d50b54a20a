import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { Input, Output } from '../../../../contract/api.ts';
import { PAYMENT_SOURCES } from '../../../../contract/books.ts';
import { PAYMENT_METHODS } from '../../../../contract/enums.ts';
import { NO_ADVISOR } from '../../../../contract/family-views.ts';
import { m } from '../../../shared/messages.ts';
import { METHOD_LABELS } from '../../../shared/money-labels.ts';
import { useSearchParam } from '../../ui/address.ts';
import { SOURCES } from './labels.ts';

const TYPING_PAUSE_MS = 300;
const MAX_REFERENCE_LENGTH = 100;

type Param = ReturnType<typeof useSearchParam>;
type Params = Record<'from' | 'to' | 'provider' | 'method' | 'advisor' | 'reference', Param>;
type Choices = Output<'GET /console/payment/choices'>;

/** The filters as the address has them, and as the calls take them. */
export function usePaymentFilters(): { params: Params; search: Input<'POST /console/payment/csv'> } {
  const params: Params = {
    from: useSearchParam('from', ''),
    to: useSearchParam('to', ''),
    provider: useSearchParam('provider', ''),
    method: useSearchParam('method', ''),
    advisor: useSearchParam('advisor', ''),
    reference: useSearchParam('reference', ''),
  };
  const filters = {
    firstDate: params.from[0],
    lastDate: params.to[0],
    provider: PAYMENT_SOURCES.find((source) => source === params.provider[0]),
    method: PAYMENT_METHODS.find((method) => method === params.method[0]),
    advisorId: params.advisor[0],
  };
  return { params, search: { filters, searcher: { keyword: params.reference[0] } } };
}

export function PaymentFilters({ params, choices }: { params: Params; choices: Choices | undefined }): ReactNode {
  const search = useDebouncedCallback(params.reference[1], TYPING_PAUSE_MS);
  const select = (label: string, [value, set]: Param, options: { value: string; label: string }[]): ReactNode => (
    <NativeSelect
      label={label}
      data={[{ value: '', label: m.books_all() }, ...options]}
      value={value}
      onChange={(event) => set(event.target.value)}
    />
  );
  const providers = (choices?.providers ?? []).map((value) => ({ value, label: SOURCES[value]() }));
  const methods = PAYMENT_METHODS.map((value) => ({ value, label: METHOD_LABELS[value]() }));
  const advisors = (choices?.advisors ?? []).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <SimpleGrid cols={{ base: 2, sm: 3, lg: 6 }} spacing="xs">
      <DateFilter label={m.books_from()} param={params.from} />
      <DateFilter label={m.books_to()} param={params.to} />
      {select(m.books_column_provider(), params.provider, providers)}
      {select(m.books_column_method(), params.method, methods)}
      {select(m.books_column_advisor(), params.advisor, [
        ...advisors,
        { value: NO_ADVISOR, label: m.books_no_advisor() },
      ])}
      <TextInput
        type="search"
        label={m.books_column_reference()}
        maxLength={MAX_REFERENCE_LENGTH}
        defaultValue={params.reference[0]}
        onChange={(event) => search(event.target.value)}
      />
    </SimpleGrid>
  );
}

/** A year that is being typed passes through 0002 and 0020, which filter nothing. */
function DateFilter({ label, param: [value, set] }: { label: string; param: Param }): ReactNode {
  return (
    <TextInput
      type="date"
      label={label}
      min="1970-01-01"
      max="2199-12-31"
      defaultValue={value}
      onChange={({ target }) => set(target.validity.valid ? target.value : '')}
    />
  );
}
