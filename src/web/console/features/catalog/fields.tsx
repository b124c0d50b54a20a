import { NativeSelect, NumberInput, type NumberInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';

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
  onChange: (value: number) => void;
}

/** Whole, unless `decimalScale` says otherwise. What is half typed, such as `1.`, stays as it was typed. */
export function Figure({ value, onChange, ...field }: FigureProps): ReactNode {
  const [typed, setTyped] = useState<string | number>(value);
  return (
    <NumberInput
      required
      withAsterisk={false}
      hideControls
      allowNegative={false}
      decimalScale={0}
      inputWrapperOrder={['label', 'input', 'description']}
      {...field}
      value={Number(typed) === value ? typed : value}
      onChange={(next) => {
        setTyped(next);
        onChange(Number(next));
      }}
    />
  );
}
