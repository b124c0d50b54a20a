import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Pairing } from '../../../../contract/api.ts';
import type { DeviceKind } from '../../../../contract/learn-rules.ts';
import { api } from '../../../shared/api.ts';
import { readStored, writeStored } from '../../../shared/storage.ts';

const ASK_EVERY_MS = 2000;

/** Polls until a parent has typed the code. The token is stored, so a reload or a second tab shows the same code. */
export function usePairing(): UseQueryResult<Pairing> {
  return useQuery({
    queryKey: ['POST /device/pairing'],
    async queryFn() {
      const token = readStored('pairingToken') ?? readStored('deviceToken');
      const pairing = await api('POST /device/pairing', { token, deviceKind: kindOfDevice() });
      writeStored(
        pairing.waiting ? { pairingToken: pairing.token } : { pairingToken: null, deviceToken: pairing.token },
      );
      return pairing;
    },
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
    staleTime: 0,
    meta: { quiet: true },
  });
}

function kindOfDevice(): DeviceKind {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad says that it is a Mac.
  if (/iPad|Macintosh/.test(userAgent) && maxTouchPoints > 1) return 'IPAD';
  if (userAgent.includes('Mobi')) return 'PHONE';
  return userAgent.includes('Android') ? 'TABLET' : 'COMPUTER';
}
