import type { EnrollmentStatus } from '../../../../contract/enums.ts';
import { m } from '../../../shared/messages.ts';
import type { Tone } from '../../ui/tag.tsx';

export const STATUS_LOOKS: Record<EnrollmentStatus, { label: () => string; tone: Tone }> = {
  CREATED: { label: m.enrollment_status_created, tone: 'brand' },
  STARTED: { label: m.enrollment_status_started, tone: 'good' },
  SUSPENDED: { label: m.enrollment_status_suspended, tone: 'gold' },
  FINISHED: { label: m.enrollment_status_finished, tone: 'neutral' },
  CANCELED: { label: m.enrollment_status_canceled, tone: 'neutral' },
};
