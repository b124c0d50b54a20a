export default `
-- Cancelled by the teacher or the school, so its time is not open to a moved lesson.
alter table meetings add called_off boolean not null default false;
create index on meetings (teacher_id, starts_at);
create index on meetings (starts_at);

-- Taken before the family was imported. They count in the first round.
alter table enrollments add lessons_before integer not null default 0 check (lessons_before >= 0);

-- Rises with each change. It is the calendar's SEQUENCE, and tells one charge of a lesson from the next.
alter table arrangements add revision integer not null default 0;
-- At a time that the family chose for this one lesson.
alter table arrangements add moved boolean not null default false;
-- The cancelled arrangement that it makes up for. No foreign key: a restore loads rows in any order.
alter table arrangements add makes_up_id uuid;
-- Staff have seen its low rating.
alter table arrangements add review_handled boolean not null default false;
create unique index arrangements_one_make_up on arrangements (makes_up_id) where makes_up_id is not null;
create index on arrangements (ends_at) where status = 'BOOKED';
create index on arrangements (starts_at) where disputed;
create index on arrangements (starts_at) where rank <= 2 and not review_handled;

-- So that a family's long history is paged, counted and planned past without reading its rows.
drop index arrangements_parent_id_starts_at_idx;
create index on arrangements (parent_id, starts_at) include (id);
create index on arrangements (parent_id) where status = 'BOOKED';
create index on arrangements (enrollment_id, round) include (lesson_id) where status = 'FINISHED';
create index on weekly_times (teacher_id);
create index on teacher_courses (teacher_id);

alter table shelved_lessons add moved boolean not null default false;
alter table shelved_lessons add makes_up_id uuid;

-- A family's holiday. With no student, it is all the children's. The dates are on the parent's calendar.
create table leaves (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  student_id uuid references students,
  first_date date not null,
  last_date date not null check (last_date >= first_date),
  starts_at timestamptz not null,
  ends_at timestamptz not null
);
create index on leaves (parent_id, ends_at);
`;
