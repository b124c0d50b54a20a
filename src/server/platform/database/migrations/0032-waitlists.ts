export default `
-- A child who waits for a seat in a group, or for a teacher's weekly time.
create table waitlist_entries (
  id uuid primary key default gen_random_uuid(),
  -- Rises with each child who joins any list, and so orders each of them.
  number integer not null,
  parent_id uuid not null references parents,
  enrollment_id uuid not null references enrollments,
  group_id uuid references groups,
  teacher_id uuid references teachers,
  slot week_slot,
  joined_at timestamptz not null,
  -- Set once the place is held for her.
  offered_until timestamptz,
  check (num_nonnulls(group_id, teacher_id) = 1),
  check ((teacher_id is null) = (slot is null)),
  unique (enrollment_id, group_id),
  -- Deferrable, so that one statement can shift a teacher's whole week.
  unique (enrollment_id, teacher_id, slot) deferrable
);
create index on waitlist_entries (number);
create index on waitlist_entries (parent_id);
create index on waitlist_entries (group_id);
create index on waitlist_entries (teacher_id);

-- An offer holds its slots or its seat under the same keys as any other holder, so a place never has two.
alter table slot_holds alter weekly_time_id drop not null,
  add waitlist_entry_id uuid references waitlist_entries on delete cascade,
  add check (num_nonnulls(weekly_time_id, waitlist_entry_id) = 1);
create index on slot_holds (waitlist_entry_id) where waitlist_entry_id is not null;

alter table group_seats alter enrollment_id drop not null,
  add waitlist_entry_id uuid references waitlist_entries on delete cascade,
  add check (num_nonnulls(enrollment_id, waitlist_entry_id) = 1);
create unique index on group_seats (waitlist_entry_id) where waitlist_entry_id is not null;
`;
