export default `
-- Money is in hundredths of its currency, also where that has no cents. A row that is removed stays, so that its
-- request cannot add it again.
create table pay_rates (
  id uuid primary key,
  teacher_id uuid not null references teachers,
  first_date date not null,
  currency text not null,
  one_to_one integer not null check (one_to_one >= 0),
  "group" integer not null check ("group" >= 0),
  trial integer not null check (trial >= 0),
  removed boolean not null default false
);
create unique index pay_rates_one_a_day on pay_rates (teacher_id, first_date) where not removed;

create table pay_adjustments (
  id uuid primary key,
  teacher_id uuid not null references teachers,
  month text not null,
  currency text not null,
  amount bigint not null check (amount <> 0),
  reason text not null,
  created_at timestamptz not null,
  removed boolean not null default false
);
create index on pay_adjustments (month);

-- The closed ones, with the terms on which they were closed.
create table pay_months (
  month text primary key,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  zone_id text not null,
  missed_lesson_share integer not null,
  closed_at timestamptz not null
);

-- A closed month's lessons, as they stood. A meeting may since have been withdrawn, so no key refers to it.
create table pay_lines (
  month text not null references pay_months,
  teacher_id uuid not null references teachers,
  meeting_id uuid not null,
  type text not null check (type in ('LESSON', 'LATE', 'CORRECTION', 'NO_OUTCOME', 'NO_RATE')),
  starts_at timestamptz not null,
  course jsonb not null,
  kind text not null check (kind in ('oneToOne', 'group', 'trial')),
  outcome text not null check (outcome in ('TAUGHT', 'MISSED', 'NOT_HELD')),
  slots integer not null,
  currency text check (currency is not null or type in ('NO_OUTCOME', 'NO_RATE')),
  rate integer not null,
  share integer not null,
  paid_before bigint not null,
  amount bigint not null
);
create unique index pay_lines_once on pay_lines (teacher_id, month, meeting_id, type, currency);
`;
