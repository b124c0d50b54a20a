import type { Parsed, ToldNotice } from '../../../contract/api.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { isTrue, selectNamedNotices, type NamedNotice } from '../../modules/notices/true-notices.ts';
import { wordNotice, wordSubject } from '../../modules/notices/word-notice.ts';
import { fetchPage, mapPage, type Page } from '../paging.ts';
import { shown } from '../wording.ts';

/**
 * Unlike the parent's inbox, this keeps notices that were sent and are no longer true, such as a past lesson's
 * reminder.
 */
export async function viewToldNotices(
  ctx: ParentContext,
  request: Omit<Parsed<'POST /console/family/notice/list'>, 'familyId'>,
): Promise<Page<ToldNotice>> {
  const { id, language, zoneId } = ctx.viewer;
  const reader = { locale: language, language, zoneId };
  const page = await fetchPage(
    selectNamedNotices(ctx)
      .select(isTrue(ctx).as('isTrue'))
      .where('notices.parentId', '=', id)
      .where('notices.kind', '<>', 'UNREACHABLE')
      .where((eb) => eb.or([isTrue(ctx), eb('notices.delivery', '<>', 'WAITING')])),
    request,
    { columns: { dateTime: 'notices.createdAt' }, newestBy: 'dateTime', id: 'notices.id' },
  );
  return mapPage(page, (notice) => {
    const { title, text } = (notice.isTrue ? wordNotice : wordSubject)(notice, reader);
    const { kind, channel, wechatMiss, failure } = notice;
    return {
      ...{ id: notice.id, kind, title, text, channel, wechatMiss, failure, state: stateOf(notice) },
      createdDateTime: shown(ctx, notice.createdAt),
      read: notice.readAt !== null,
    };
  });
}

function stateOf({ delivery, muted }: NamedNotice): ToldNotice['state'] {
  if (delivery === 'SKIPPED') return muted ? 'SWITCHED_OFF' : 'INBOX_ONLY';
  return delivery === 'SENDING' ? 'WAITING' : delivery;
}
