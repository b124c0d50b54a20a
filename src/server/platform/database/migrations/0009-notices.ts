export default `
-- It holds ids and facts, never words: those are chosen when it is read or sent.
create table notices (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid references parents,
  teacher_id uuid references teachers,
  kind text not null,
  cause text not null unique,
  enrollment_id uuid references enrollments,
  -- The arrangement, recharge, refund or weekly time that it is about. No foreign key: it may outlive that.
  subject_id uuid,
  -- When the thing that it tells of takes place.
  happens_at timestamptz,
  facts jsonb not null default '{}',
  created_at timestamptz not null,
  read_at timestamptz,
  -- Of the mail or SMS. SKIPPED is switched off, stale, or with nowhere to go.
  delivery text not null check (delivery in ('WAITING', 'SENDING', 'SENT', 'SKIPPED', 'FAILED')),
  attempts integer not null default 0,
  due_at timestamptz,
  failure text,
  -- Staff have seen that it failed.
  handled_at timestamptz,
  check (num_nonnulls(parent_id, teacher_id) = 1),
  check ((delivery in ('WAITING', 'SENDING')) = (due_at is not null))
);
create index on notices (parent_id, created_at) where parent_id is not null;
create index on notices (teacher_id, created_at) where teacher_id is not null;
create index on notices (happens_at) where kind in ('REMINDER', 'TIMETABLE');
create index on notices (due_at) where due_at is not null;
create index on notices (created_at) where delivery = 'FAILED' and handled_at is null;

-- The topics that a parent wants no mail or SMS about.
create table muted_topics (
  parent_id uuid not null references parents,
  topic text not null,
  primary key (parent_id, topic)
);

-- The secret is kept as it is, because its owner may ask for her address again.
create table calendar_feeds (
  secret text primary key,
  parent_id uuid unique references parents,
  staff_id uuid unique references staff,
  check (num_nonnulls(parent_id, staff_id) = 1)
);

-- The SEQUENCE of a group's meeting in its teacher's calendar.
alter table meetings add revision integer not null default 0;
create function raise_revision() returns trigger language plpgsql as $$
begin
  new.revision = old.revision + 1;
  return new;
end $$;
create trigger meetings_revision before update on meetings
  for each row when (old is distinct from new) execute function raise_revision();

create index arrangements_to_remind on arrangements (starts_at) where status = 'BOOKED';
create index on enrollments (lapses_at) where lapses_at is not null;
create index on group_seats (held_until) where held_until is not null;
`;
