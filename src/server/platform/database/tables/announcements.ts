import type { AnnouncementKind } from '../../../../contract/announcements.ts';
import type { Audience } from '../../../../contract/api.ts';
import type { Localized } from '../../texts/localized.ts';

export interface AnnouncementTables {
  announcements: {
    id: string;
    kind: AnnouncementKind;
    title: Localized;
    body: Localized;
    audience: Audience;
    status: 'SCHEDULED' | 'SENT' | 'CANCELED';
    sendAt: Date;
    staffId: string;
  };
}
