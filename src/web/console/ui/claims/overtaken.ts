import type { Refusal } from '../../../shared/api-error.ts';
import { toast } from '../../../shared/toasts.ts';

/** Shows the refusal as a toast if someone else ended the claim, since its dialog then unmounts. */
export function toastIfOvertaken({ code, message }: Refusal): false {
  if (code === 'CLAIM_DECIDED' || code === 'CLAIM_NOT_MADE') toast(message, 'danger');
  return false;
}
