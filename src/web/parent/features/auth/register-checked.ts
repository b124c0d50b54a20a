import type { UseFormRegisterReturn, UseFormReturn } from 'react-hook-form';
import { trimmed } from '../../ui/text-rules.ts';
import type { Proof } from './proof.ts';

/** Registers a field that is trimmed and checked on blur. A visible error clears as soon as the value is valid. */
export function registerChecked(
  form: UseFormReturn<Proof>,
  name: 'address' | 'otp',
  validate: (text: string, proof: Proof) => true | string,
  onChange?: () => void,
): UseFormRegisterReturn {
  return form.register(name, {
    ...trimmed,
    validate,
    onChange() {
      onChange?.();
      if (form.getFieldState(name).invalid) void form.trigger(name);
    },
  });
}
