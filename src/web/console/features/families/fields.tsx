import { NumberInput, TextInput, type NumberInputProps, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_REMARK_LENGTH, MAX_STAFF_LESSONS } from '../../../../contract/field-rules.ts';

/** Lessons, unless `max` says otherwise. A figure out of range is left for the server to refuse, never changed. */
export function DecimalField(props: NumberInputProps): ReactNode {
  return (
    <NumberInput
      decimalScale={2}
      allowNegative={false}
      allowedDecimalSeparators={['.', '。']}
      clampBehavior="none"
      max={MAX_STAFF_LESSONS}
      hideControls
      {...props}
    />
  );
}

export function RemarkField(props: TextInputProps): ReactNode {
  return <TextInput maxLength={MAX_REMARK_LENGTH} autoComplete="off" {...props} />;
}
