import { m } from '../../../shared/messages.ts';

/** A field's rules. Spaces alone count as nothing. */
export function requiredText(): { required: string; setValueAs: (text: string) => string } {
  return { required: m.required(), setValueAs: (text) => text.trim() };
}
