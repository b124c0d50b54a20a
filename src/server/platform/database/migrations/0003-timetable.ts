export default `
-- A half hour of the teacher's own week: 0 is Monday 00:00, and 335 is Sunday 23:30.
create domain week_slot as integer check (value between 0 and 335);

create table enrollments (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  student_id uuid not null,
  course_id uuid not null references courses,
  status text not null check (status in ('CREATED', 'STARTED', 'SUSPENDED', 'FINISHED', 'CANCELED')),
  suspend_reason text check (suspend_reason in ('LEAVE', 'INSUFFICIENT')),
  -- Rises when a finished course is taken again. Progress counts this round's lessons.
  round integer not null default 1,
  -- When its next unpaid occurrence reaches the notice with nothing booked ahead.
  lapses_at timestamptz,
  created_at timestamptz not null,
  started_at timestamptz,
  suspended_at timestamptz,
  finished_at timestamptz,
  canceled_at timestamptz,
  foreign key (student_id, parent_id) references students (id, parent_id),
  unique (student_id, course_id),
  check ((status = 'SUSPENDED') = (suspend_reason is not null))
);
create index on enrollments (parent_id, created_at);

create table groups (
  id uuid primary key default gen_random_uuid(),
  course_id uuid not null references courses,
  teacher_id uuid not null references teachers,
  first_date date not null,
  seats integer not null check (seats > 0),
  ended_at timestamptz,
  unique (id, seats)
);
create index on groups (course_id, teacher_id);

-- A seat or a weekly time is either running (starts_from) or waiting to be started (held_until).
create table group_seats (
  group_id uuid not null,
  seat integer not null,
  seats integer not null,
  enrollment_id uuid not null unique references enrollments,
  starts_from timestamptz,
  held_until timestamptz,
  constraint group_seats_one_holder primary key (group_id, seat),
  foreign key (group_id, seats) references groups (id, seats) on update cascade,
  constraint group_seats_within_group check (seat between 1 and seats),
  check (num_nonnulls(starts_from, held_until) = 1)
);

create table offered_slots (
  teacher_id uuid not null references teachers,
  slot week_slot not null,
  primary key (teacher_id, slot)
);

create table weekly_times (
  id uuid primary key default gen_random_uuid(),
  teacher_id uuid not null references teachers,
  slot week_slot not null,
  duration integer not null,
  enrollment_id uuid references enrollments,
  group_id uuid references groups,
  starts_from timestamptz,
  held_until timestamptz,
  check (num_nonnulls(enrollment_id, group_id) = 1),
  check (group_id is not null or num_nonnulls(starts_from, held_until) = 1)
);
create index on weekly_times (enrollment_id);
create index on weekly_times (group_id) where group_id is not null;
create index on weekly_times (held_until) where held_until is not null;

create table slot_holds (
  teacher_id uuid not null,
  slot week_slot not null,
  weekly_time_id uuid not null references weekly_times on delete cascade,
  constraint slot_holds_one_holder primary key (teacher_id, slot)
);
create index on slot_holds (weekly_time_id);

-- slot and slot_date are the teacher's wall clock. A single dated lesson has neither.
create table meetings (
  id uuid primary key default gen_random_uuid(),
  teacher_id uuid not null references teachers,
  group_id uuid references groups,
  lesson_id uuid references lessons,
  slot week_slot,
  slot_date date,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  seats integer not null check (seats > 0),
  live boolean not null default true,
  unique (id, seats),
  check ((slot is null) = (slot_date is null)),
  constraint meetings_teacher_in_one_place
    exclude using gist (teacher_id with =, tstzrange(starts_at, ends_at) with &&) where (live)
);
create index on meetings (group_id, starts_at) where group_id is not null;

create table arrangements (
  id uuid primary key default gen_random_uuid(),
  meeting_id uuid not null,
  seat integer not null,
  seats integer not null,
  enrollment_id uuid not null references enrollments,
  round integer not null,
  parent_id uuid not null,
  student_id uuid not null,
  lesson_id uuid references lessons,
  -- The weekly occurrence that it stands for, kept when it is moved or given to a substitute.
  occurrence_teacher_id uuid references teachers,
  occurrence_slot week_slot,
  occurrence_date date,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at >= starts_at),
  status text not null check (status in ('BOOKED', 'FINISHED', 'CANCELED')),
  cost integer not null check (cost >= 0),
  charged boolean not null default false,
  cancel_reason text
    check (cancel_reason in ('LEAVE_STUDENT', 'LEAVE_TEACHER', 'ABSENT_STUDENT', 'ABSENT_TEACHER', 'OTHERS')),
  -- A charged cancellation that blames the teacher, waiting for staff.
  disputed boolean not null default false,
  star integer check (star between 1 and 5),
  remark text,
  recordings text[] not null default '{}',
  rank integer check (rank between 1 and 5),
  feedback text,
  created_at timestamptz not null,
  settled_at timestamptz,
  foreign key (meeting_id, seats) references meetings (id, seats) on update cascade,
  foreign key (student_id, parent_id) references students (id, parent_id),
  constraint arrangements_seat_within_meeting check (seat between 1 and seats),
  check ((status = 'CANCELED') = (cancel_reason is not null)),
  check (status <> 'BOOKED' or not charged),
  check (num_nonnulls(occurrence_teacher_id, occurrence_slot, occurrence_date) in (0, 3)),
  constraint arrangements_one_per_occurrence
    unique (enrollment_id, occurrence_date, occurrence_teacher_id, occurrence_slot),
  constraint arrangements_child_in_one_place
    exclude using gist (student_id with =, tstzrange(starts_at, ends_at) with &&) where (status <> 'CANCELED')
);
create unique index arrangements_one_per_seat on arrangements (meeting_id, seat) where status <> 'CANCELED';
create index on arrangements (meeting_id);
create index on arrangements (parent_id, starts_at);

-- Withdrawn for want of credit, with no weekly time that would book them again. The planner does, once it can.
create table shelved_lessons (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  enrollment_id uuid not null references enrollments,
  teacher_id uuid not null references teachers,
  group_id uuid references groups,
  slot week_slot,
  slot_date date,
  occurrence_teacher_id uuid references teachers,
  occurrence_slot week_slot,
  occurrence_date date,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  cost integer not null
);
create index on shelved_lessons (parent_id);

create table skipped_occurrences (
  enrollment_id uuid not null references enrollments,
  teacher_id uuid not null references teachers,
  starts_at timestamptz not null,
  parent_id uuid not null references parents,
  reason text not null,
  primary key (enrollment_id, starts_at, teacher_id)
);
create index on skipped_occurrences (parent_id, starts_at);

-- When time alone next changes a family's plan.
create table planning_timers (
  parent_id uuid primary key references parents,
  due_at timestamptz not null
);
create index on planning_timers (due_at);
`;
