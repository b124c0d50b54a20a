import { useParams, useRouter, useSearch } from '@tanstack/react-router';
import type { CodeLogin } from '../../../../contract/api.ts';
import { inAppPath } from '../../../shared/after-payment.ts';
import { Refusal } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { localeStore } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { browserZone, storeSession } from '../../../shared/session.ts';
import { readStored, writeStored } from '../../../shared/storage.ts';
import { toast } from '../../../shared/toasts.ts';
import { useBack } from '../../ui/use-back.ts';
import { readVisit } from '../../ui/wechat-visit.ts';
import { emailProof, mobileProof, type Proof } from './proof.ts';

/** Matches screens of one family's records. A new account has none, so such a link came from another family. */
const FAMILY_RECORD = /^\/(?!course\/|featured)[^?]*\/[\da-f-]{36}/;

/** Logs in or signs up, then goes to the screen that the parent had asked for. */
export function useLogIn(): (proof: Proof) => Promise<void> {
  const router = useRouter();
  const goBack = useBack();
  const destination = useDestination();

  return async (proof) => {
    const { parent, accessToken, refreshToken, wechatRefusal } = await requestSession(proof);
    if (parent.locked || !accessToken || !refreshToken) {
      throw new Refusal({ code: 'FORBIDDEN', message: m.auth_locked(), data: null });
    }
    writeStored({ codeRequests: null, wechatVisit: null, wechatLoggedOut: null });
    storeSession({ parent, accessToken, refreshToken });
    if (wechatRefusal) toast(wechatRefusal.message, 'danger');
    else if (wechatRefusal === null) toast(m.wechat_linked);

    if (!parent.complete) {
      const redirect = destination && FAMILY_RECORD.test(destination) ? undefined : destination;
      await router.navigate({ to: '/supplement', search: { redirect }, replace: true });
    } else if (destination) await router.navigate({ href: destination, replace: true });
    else goBack();
  };
}

function requestSession(proof: Proof): Promise<CodeLogin> {
  const { ticket, declinesLink } = readVisit();
  const hints = {
    promoteCode: readStored('promoteCode'),
    locale: localeStore.get(),
    zoneId: browserZone(),
    ...(ticket && { wechatTicket: ticket, linkWechat: !declinesLink }),
  };
  return proof.country
    ? api('POST /parent/auth/mobile-otp', { ...mobileProof(proof), ...hints })
    : api('POST /parent/auth/email-otp', { ...emailProof(proof), ...hints });
}

/** The full path in `?redirect=`, else the route that `to` names, unless that one needs an id. */
export function useDestination(): string | undefined {
  const { routesByPath } = useRouter();
  const { to } = useParams({ strict: false });
  const { redirect } = useSearch({ strict: false });
  const named = to && Object.values(routesByPath).find((route) => route.options.staticData?.name === to);
  const path = named ? named.fullPath.replace(/\/\{-\$\w+\}/, '') : undefined;
  return inAppPath(redirect) ?? (path?.includes('$') ? undefined : path);
}
