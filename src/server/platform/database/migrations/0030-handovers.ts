export default `
-- A weekly time that is handed over is its new teacher's at once. Each teacher before her keeps her slot, and the
-- time's dates, until ends_at.
create table former_terms (
  weekly_time_id uuid not null references weekly_times on delete cascade,
  ends_at timestamptz not null,
  teacher_id uuid not null references teachers,
  slot week_slot not null,
  primary key (weekly_time_id, ends_at)
);
create index on former_terms (teacher_id);

-- What each request gave away, which is the answer if it is sent again.
create table handovers (
  id uuid primary key,
  weekly_times integer not null,
  groups integer not null,
  lessons integer not null,
  clashes integer not null,
  created_at timestamptz not null
);

-- A weekly time now keeps its id when its teacher's zone changes, so the occasion of a warning names that zone too.
update notices set cause = cause || ':' || (facts -> 'zones' ->> 1) where kind = 'CLOCK_CHANGE' and facts ? 'zones';
`;
