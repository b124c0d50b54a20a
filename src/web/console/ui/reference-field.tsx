import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_REFERENCE_LENGTH } from '../../../contract/field-rules.ts';
import { m } from '../../shared/messages.ts';

/** The bank's or provider's reference, for a payment or refund that staff record. */
export function ReferenceField(props: TextInputProps): ReactNode {
  return (
    <TextInput
      label={m.books_column_reference()}
      description={m.books_reference_hint()}
      maxLength={MAX_REFERENCE_LENGTH}
      autoComplete="off"
      {...props}
    />
  );
}
