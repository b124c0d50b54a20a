export default `
-- Each family's copy is a row of notices, whose subject is the announcement.
create table announcements (
  id uuid primary key,
  kind text not null check (kind in ('ANNOUNCEMENT', 'PROMOTION')),
  title jsonb not null,
  body jsonb not null,
  audience jsonb not null,
  status text not null check (status in ('SCHEDULED', 'SENT', 'CANCELED')),
  -- Once it is SENT, when it went.
  send_at timestamptz not null,
  staff_id uuid not null references staff
);

alter table notices
  drop constraint notices_delivery_check,
  -- UNCONFIRMED is an announcement whose sender died before it could record the provider's answer.
  add constraint notices_delivery_check
    check (delivery in ('WAITING', 'SENDING', 'SENT', 'SKIPPED', 'FAILED', 'UNCONFIRMED'));
create index notices_of_announcement on notices (subject_id) where kind in ('ANNOUNCEMENT', 'PROMOTION');
-- With these two, no other message is looked for among an announcement's thousands.
create index notices_due_first on notices (due_at) where due_at is not null and kind not in ('ANNOUNCEMENT', 'PROMOTION');
create index notices_being_sent on notices (channel) where delivery = 'SENDING';
`;
