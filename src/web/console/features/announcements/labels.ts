import type { AnnouncementKind, AnnouncementMiss, AnnouncementOutcome } from '../../../../contract/announcements.ts';
import type { Announcement, LocalizedText } from '../../../../contract/api.ts';
import { LANGUAGES, type Channel } from '../../../../contract/enums.ts';
import { NO_ADVISOR, type FamilyView } from '../../../../contract/family-views.ts';
import { currentLanguage } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';

export const KINDS: Record<AnnouncementKind, { name: () => string; hint: () => string }> = {
  ANNOUNCEMENT: { name: m.announce_kind_notice, hint: m.announce_kind_notice_hint },
  PROMOTION: { name: m.announce_kind_promotion, hint: m.announce_kind_promotion_hint },
};

export const AUDIENCES: Record<Announcement['audience']['to'], () => string> = {
  EVERYONE: m.announce_to_everyone,
  VIEW: m.announce_to_view,
  GROUP: m.announce_to_group,
  TEACHER: m.announce_to_teacher,
};

export const VIEWS: Record<FamilyView, () => string> = {
  ALL: m.announce_view_all,
  FOLLOW_UP: m.views_follow_up,
  TRIAL_NO_PURCHASE: m.families_standing_TRIAL_NO_PURCHASE,
  RUNNING_OUT: m.families_standing_RUNNING_OUT,
  QUIET: m.families_standing_QUIET,
  NEVER_BOOKED: m.families_standing_NEVER_BOOKED,
};

export const ROUTES: Record<Channel | AnnouncementMiss, () => string> = {
  WECHAT: m.routes_channel_wechat,
  MAIL: m.routes_channel_mail,
  SMS: m.routes_channel_sms,
  NO_ROUTE: m.announce_no_route,
  SWITCHED_OFF: m.announce_switched_off,
  OPTED_OUT: m.announce_opted_out,
  LOCKED: m.announce_locked,
};

export const OUTCOMES: Record<AnnouncementOutcome, { color: string; label: () => string }> = {
  WECHAT: { color: 'green', label: ROUTES.WECHAT },
  MAIL: { color: 'green', label: ROUTES.MAIL },
  SMS: { color: 'green', label: ROUTES.SMS },
  WAITING: { color: 'orange', label: m.routes_state_waiting },
  UNCONFIRMED: { color: 'orange', label: m.routes_state_unconfirmed },
  FAILED: { color: 'red', label: m.routes_state_failed },
  INBOX_ONLY: { color: 'gray', label: m.routes_state_inbox_only },
  SWITCHED_OFF: { color: 'gray', label: ROUTES.SWITCHED_OFF },
  OPTED_OUT: { color: 'gray', label: ROUTES.OPTED_OUT },
};

export function statusOf({ status, outcomes }: Announcement): { color: string; children: string } {
  if (status === 'SCHEDULED') return { color: 'brand', children: m.announce_scheduled() };
  if (status === 'CANCELED') return { color: 'gray', children: m.announce_canceled() };
  return outcomes.WAITING > 0
    ? { color: 'orange', children: m.announce_sending() }
    : { color: 'green', children: m.announce_sent() };
}

export function sayAudience({ audience, audienceNames }: Pick<Announcement, 'audience' | 'audienceNames'>): string {
  if (audience.to !== 'VIEW') return [AUDIENCES[audience.to](), ...audienceNames].join(' · ');
  const noAdvisor = audience.filters?.advisorId === NO_ADVISOR ? [m.follow_up_no_advisor()] : [];
  return [VIEWS[audience.view](), ...audienceNames, ...noAdvisor].join(' · ');
}

/** An announcement may lack both the reader's language and English. */
export function sayTitle(title: LocalizedText): string {
  return [currentLanguage(), ...LANGUAGES].map((language) => title[language]).find(Boolean) ?? '';
}
