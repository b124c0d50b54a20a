import { TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { plain } from '../../../contract/typed/characters.ts';
import { readNumber } from '../../../contract/typed/numbers.ts';
import { m } from '../../shared/messages.ts';

interface Limits {
  min?: number;
  max: number;
  decimals?: 0 | 2 | 4;
}

interface Props<Empty> extends Limits, Omit<TextInputProps, keyof Limits | 'value' | 'onChange' | 'type'> {
  value?: number | null;
  /** Receives NaN while the text is not a valid number, which blocks the form's submit. */
  onChange: (value: number | NoInfer<Empty>) => void;
  /** What an empty box stands for. Without it, the field is required. */
  empty?: Empty;
}

/** Half-typed numbers, such as `0.` and `1,`. */
const UNFINISHED = /^[0.,]*$|[.,]$/;

const SPELLING_HINTS = { 0: m.console_number_whole, 2: m.console_number_decimal, 4: m.console_number_rate };

/** The console's only numeric input. It drops no keystroke, and never rounds or clamps: it reads the text or refuses it. */
export function NumberField<Empty extends number | null = never>({
  value = null,
  onChange,
  empty,
  min = 0,
  max,
  decimals = 0,
  error,
  onBlur,
  ...input
}: Props<Empty>): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  // Keep the text as typed for as long as it parses to the form's value.
  const [typed, setTyped] = useState<{ text: string; value: number | null; isTyping: boolean }>();
  const current = typed && Object.is(typed.value, value) ? typed : undefined;
  const text = current?.text ?? (value === null || Number.isNaN(value) ? '' : String(value));
  const reading = read(text, { min, max, decimals });
  const fault = typeof reading === 'string' ? reading : '';
  useEffect(() => box.current?.setCustomValidity(fault), [fault]);

  function type(next: string): void {
    const found = read(next, { min, max, decimals });
    let meant: number | Empty = typeof found === 'number' ? found : NaN;
    if (found === undefined && empty !== undefined) meant = empty;
    setTyped({ text: next, value: meant, isTyping: true });
    onChange(meant);
  }

  return (
    <TextInput
      inputMode={decimals ? 'decimal' : 'numeric'}
      autoComplete="off"
      required={empty === undefined}
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      {...input}
      ref={box}
      value={text}
      error={(current?.isTyping && UNFINISHED.test(plain(text)) ? '' : fault) || error}
      onChange={(event) => type(event.target.value)}
      onBlur={(event) => {
        // Shows what was read: 62,50 becomes 62.5.
        if (current) setTyped({ ...current, text: fault ? text : String(reading ?? ''), isTyping: false });
        onBlur?.(event);
      }}
    />
  );
}

/** Returns the number, an error message, or undefined for an empty box. */
function read(text: string, { min, max, decimals }: Required<Limits>): number | string | undefined {
  if (!plain(text)) return undefined;
  const number = readNumber(text, decimals);
  if (number === 'ambiguous') return m.console_number_ambiguous({ typed: plain(text) });
  if (typeof number === 'string') return SPELLING_HINTS[decimals]();
  return number < min || number > max ? m.console_number_range({ min, max }) : number;
}
