import { NativeSelect, NumberInput, type NumberInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';

interface ChoiceProps<Value extends string> {
  label: string;
  labels: Record<Value, () => string>;
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export function Choice<Value extends string>({ labels, onChange, ...field }: ChoiceProps<Value>): ReactNode {
  const data = Object.entries<() => string>(labels).map(([value, label]) => ({ value, label: label() }));
  return <NativeSelect {...field} data={data} onChange={(event) => onChange(event.target.value as Value)} />;
}

interface FigureProps extends Omit<NumberInputProps, 'value' | 'onChange'> {
  value: number;
  max: number;
  onChange: (value: number) => void;
}

/** Whole, unless `decimalScale` says otherwise. What is half typed, such as `1.`, stays as it was typed. */
export function Figure({ value, onChange, ...field }: FigureProps): ReactNode {
  const [typed, setTyped] = useState<string | number>(value);
  const { min = 0, max } = field;
  return (
    <NumberInput
      required
      withAsterisk={false}
      hideControls
      allowNegative={false}
      decimalScale={0}
      // A Chinese keyboard types the last of these for a point. Dropped, it would make 0。5 a price of 5.
      allowedDecimalSeparators={['.', ',', '。']}
      // A figure out of range is left for the server to refuse, never changed.
      clampBehavior="none"
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      error={(value < min || value > max) && m.catalog_range({ min, max })}
      {...field}
      value={Number(typed) === value ? typed : value}
      onChange={(next) => {
        setTyped(next);
        onChange(Number(next));
      }}
    />
  );
}
