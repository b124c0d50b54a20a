import { m } from '../../../shared/messages.ts';
import type { DeviceTrouble } from '../../ui/device-trouble.ts';
import type { Captured } from './media/capture.ts';

const ADVICE: Record<DeviceTrouble, () => string> = {
  BLOCKED: m.classroom_device_blocked,
  MISSING: m.classroom_device_missing,
  BUSY: m.classroom_device_busy,
  UNSUPPORTED: m.classroom_device_unsupported,
};

/** Describes a device fault and its fix, or returns null. If both devices fail, the advice is for the microphone. */
export function describeTroubles({ microphone, camera }: Captured['troubles']): string | null {
  const trouble = microphone ?? camera;
  if (!trouble) return null;
  const what =
    microphone && camera ? m.classroom_no_devices : microphone ? m.classroom_no_microphone : m.classroom_no_camera;
  return what({ advice: ADVICE[trouble]() });
}
