import type { CodeSent } from '../../../../contract/api.ts';
import { isRefusal } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { rememberCodeRequest, type FormName, type Recipient } from './code-requests.ts';

const CALLS = {
  'login-email': 'GET /email/sendAuthOtp',
  'update-email': 'GET /email/sendUpdateEmailOtp',
  'login-mobile': 'GET /sms/sendAuthOtp',
  'update-mobile': 'GET /sms/sendUpdateMobileOtp',
} as const;

/** The countdown starts once a code is on its way, whether it is this one or one asked for a moment ago. */
export async function sendCode(form: FormName, { address, country }: Recipient): Promise<CodeSent> {
  try {
    const sent = await api(CALLS[form], country ? { countryCode: country.code, mobile: address } : { email: address });
    rememberCodeRequest(form, { address, country, ...sent });
    return sent;
  } catch (error) {
    if (isRefusal(error, 'CODE_TOO_SOON')) {
      const { retryAfterSeconds } = error.data as { retryAfterSeconds: number };
      rememberCodeRequest(form, { address, country }, retryAfterSeconds);
    }
    throw error;
  }
}
