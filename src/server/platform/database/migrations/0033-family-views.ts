export default `
alter table parents add advisor_id uuid references staff, add follow_up_date date;
create index on parents (advisor_id) where advisor_id is not null;
create index on parents (follow_up_date) where follow_up_date is not null;

-- How her families reach an advisor. Her login's address is not shown to them.
alter table staff add contact_email text, add contact_phone text, add contact_qr_code text;

create table family_notes (
  id uuid primary key,
  parent_id uuid not null references parents,
  staff_id uuid not null references staff,
  text text not null,
  created_at timestamptz not null
);
create index on family_notes (parent_id, created_at);

-- One narrow row for each living family, from which the views are counted. Each plan writes it again.
create table family_facts (
  parent_id uuid primary key references parents,
  joined_at timestamptz not null,
  last_taught_at timestamptz,
  first_booked_at timestamptz,
  runs_out_at timestamptz,
  has_booked boolean not null default false,
  had_trial boolean not null default false,
  has_purchased boolean not null default false,
  has_credit boolean not null default false,
  is_stopped boolean not null default false
);

insert into family_facts
select id, created_at,
  (select starts_at from arrangements where parent_id = parents.id and status = 'FINISHED' order by starts_at desc limit 1),
  (select min(starts_at) from arrangements where parent_id = parents.id and status = 'BOOKED'),
  stopped.at,
  exists (select from arrangements where parent_id = parents.id and (status <> 'CANCELED' or charged)),
  exists (select from enrollments join courses on courses.id = course_id join arrangements on enrollment_id = enrollments.id
    where enrollments.parent_id = parents.id and trial and (arrangements.status = 'FINISHED' or charged)),
  exists (select from recharges where parent_id = parents.id and status = 'COMPLETED' and paid_credit > 0),
  recharged - consumed - frozen > 0,
  stopped.at is not null
from parents join credit_accounts on parent_id = id, lateral (
  select min(suspended_at) as at from enrollments join courses on courses.id = course_id
  where parent_id = parents.id and suspend_reason = 'INSUFFICIENT' and recharged - consumed - frozen - held < credits
) stopped
where deleted_at is null;

create index on family_facts (joined_at desc, parent_id);
create index on family_facts (joined_at desc, parent_id) where not has_booked;
create index on family_facts (parent_id) where had_trial and not has_purchased;
create index on family_facts (runs_out_at) where runs_out_at is not null;
create index on family_facts (last_taught_at) where first_booked_at is null and (has_credit or has_purchased);
analyze family_facts;

-- Only a plan can tell how far a balance reaches. Those that may end soon are planned at once, and the rest within a day.
update planning_timers set due_at = due_at - interval '1 day' where parent_id in (
  select parent_id from credit_accounts where held = 0 or recharged - consumed - frozen <= 4 * held
);
`;
