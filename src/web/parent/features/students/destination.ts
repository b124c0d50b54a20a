import { inAppPath } from '../../../shared/after-payment.ts';

const SIGN_UP_PAGES = /^\/(home|auth|supplement|welcome)?([/?#]|$)/;

/** Where the parent was heading when she was asked to sign up, unless that was only the sign-up itself. */
export function destinationOf(redirect: string | undefined): string | undefined {
  const path = inAppPath(redirect);
  return path && !SIGN_UP_PAGES.test(path) ? path : undefined;
}
