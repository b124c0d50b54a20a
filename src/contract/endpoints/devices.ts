import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { byId, instant, name, nothing, optional, pairingCode } from '../fields.ts';
import { DEVICE_KINDS } from '../learn-rules.ts';

const device = z.object({ id: z.string(), name: z.string(), pairedDateTime: instant, lastSeenDateTime: instant });
export type Device = z.infer<typeof device>;

const pairing = z.object({
  /** The device's secret. The device sends it with each later try, and as its bearer token once it is paired. */
  token: z.string(),
  /** Null once the device is paired. */
  waiting: z
    .object({
      code: z.string(),
      /** The parent's pairing screen, and a QR code of it as a data URL. Neither holds the code. */
      url: z.string(),
      qrCode: z.string(),
    })
    .nullable(),
});
export type Pairing = z.infer<typeof pairing>;

export const deviceEndpoints = {
  'POST /device/pairing': {
    summary:
      'The code for a device to show. It asks again with its token until it is paired; an expired code is replaced',
    access: 'public',
    added: true,
    input: z.object({ token: optional(z.string().max(100)), deviceKind: optional(z.enum(DEVICE_KINDS)) }),
    output: pairing,
  },
  'POST /device/pair': {
    summary: 'Pair the device that shows this code',
    access: 'parent',
    added: true,
    input: z.object({ pairingCode, name: optional(name) }),
    output: device,
  },
  'GET /device/findAll': {
    summary: "The family's paired devices, oldest first",
    access: 'parent',
    added: true,
    input: nothing,
    output: z.array(device),
  },
  'DELETE /device': { summary: 'Unpair a device', access: 'parent', added: true, input: byId, output: z.null() },
} as const satisfies EndpointTable;
