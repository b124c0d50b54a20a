import { useParams, useRouter, useSearch } from '@tanstack/react-router';
import type { Login } from '../../../../contract/api.ts';
import { inAppPath } from '../../../shared/after-payment.ts';
import { Refusal } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { localeStore } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { browserZone, storeSession } from '../../../shared/session.ts';
import { readStored, writeStored } from '../../../shared/storage.ts';
import { useBack } from '../../ui/use-back.ts';
import { emailProof, mobileProof, type Proof } from './proof.ts';

/** Logs in or signs up, then leads on to wherever she was going. */
export function useLogIn(): (proof: Proof) => Promise<void> {
  const router = useRouter();
  const goBack = useBack();
  const destination = useDestination();

  return async (proof) => {
    const { parent, accessToken, refreshToken } = await requestSession(proof);
    if (parent.locked || !accessToken || !refreshToken) {
      throw new Refusal({ code: 'FORBIDDEN', message: m.auth_locked(), data: null });
    }
    writeStored({ codeRequests: null });
    storeSession({ parent, accessToken, refreshToken });

    if (!parent.complete)
      await router.navigate({ to: '/supplement', search: { redirect: destination }, replace: true });
    else if (destination) await router.navigate({ href: destination, replace: true });
    else goBack();
  };
}

function requestSession(proof: Proof): Promise<Login> {
  const hints = { promoteCode: readStored('promoteCode'), locale: localeStore.get(), zoneId: browserZone() };
  return proof.country
    ? api('POST /parent/auth/mobile-otp', { ...mobileProof(proof), ...hints })
    : api('POST /parent/auth/email-otp', { ...emailProof(proof), ...hints });
}

/** The full path in `?redirect=`, else the route that `to` names, unless that one needs an id. */
function useDestination(): string | undefined {
  const { routesByPath } = useRouter();
  const { to } = useParams({ strict: false });
  const { redirect } = useSearch({ strict: false });
  const named = to && Object.values(routesByPath).find((route) => route.options.staticData?.name === to);
  const path = named ? named.fullPath.replace(/\/\{-\$\w+\}/, '') : undefined;
  return inAppPath(redirect) ?? (path?.includes('$') ? undefined : path);
}
