import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSmtp } from '../../tests/support/fakes/smtp.ts';
import { asOwner } from '../requests.ts';
import { costOf, type Row, type RunningSchool } from './measures.ts';

const TO_EVERYONE = { kind: 'ANNOUNCEMENT', audience: { to: 'EVERYONE' } };

/** The preview, and the call that fills every inbox. This school sends no mail. */
export const announceInApp: Row = costOf('An announcement, to every inbox', announce);

/** The same, until a mail server on loopback has taken every family's mail. */
export const announceByMail: Row = async (small, large) => {
  const smtp = await startSmtp();
  async function announceAndMail(school: RunningSchool): Promise<void> {
    smtp.received.length = 0;
    await announce(school);
    await waitForOutbox(school);
    const mails = smtp.received.filter(({ subject }) => subject.startsWith('Open day')).length;
    if (mails !== school.families) throw new Error(`${school.families} families got ${mails} mails.`);
  }
  const row = costOf('An announcement, by mail too', announceAndMail, { env: smtp.env, prepare: waitForOutbox });
  return row(small, large).finally(smtp.close);
};

async function announce({ call, families }: RunningSchool): Promise<void> {
  await call(asOwner('POST', '/console/announcement/preview', TO_EVERYONE));
  const wording = { title: { en: 'Open day' }, body: { en: 'Come on Friday. '.repeat(30) } };
  const { id } = await call<{ id: string }>(
    asOwner('POST', '/console/announcement', { ...TO_EVERYONE, ...wording, requestId: randomUUID() }),
  );
  const { inboxes } = await call<{ inboxes: number }>(asOwner('GET', `/console/announcement?announcementId=${id}`));
  if (inboxes !== families) throw new Error(`${families} families got ${inboxes} inbox entries.`);
}

async function waitForOutbox({ query }: RunningSchool): Promise<void> {
  const isBusy = `select from notices where due_at < now() or delivery = 'SENDING' limit 1`;
  while ((await query(isBusy)).length > 0) await sleep(500);
}
