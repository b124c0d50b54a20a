export default `
-- An owner or an advisor may teach too, and then also has a teacher.
create table staff (
  id uuid primary key default gen_random_uuid(),
  email text not null constraint staff_email_unique unique check (email = lower(email)),
  name text not null,
  role text not null check (role in ('OWNER', 'ADVISOR', 'TEACHER')),
  teacher_id uuid constraint staff_one_per_teacher unique references teachers,
  locale text not null,
  zone_id text not null,
  active boolean not null default true,
  created_at timestamptz not null,
  check (role <> 'TEACHER' or teacher_id is not null)
);

-- A LINK is traded, once, for a SESSION.
create table staff_tokens (
  hash text primary key,
  staff_id uuid not null references staff,
  kind text not null check (kind in ('SESSION', 'LINK')),
  expires_at timestamptz not null
);
create index on staff_tokens (staff_id);

-- With no staff, it was done on the command line.
create table audit_entries (
  id uuid primary key default gen_random_uuid(),
  staff_id uuid references staff,
  call text not null,
  details jsonb not null,
  parent_id uuid references parents,
  created_at timestamptz not null
);
create index on audit_entries (created_at);
create index on audit_entries (parent_id, created_at) where parent_id is not null;

-- The school's own wording of a page, in place of the built-in one.
create table pages (
  kind text primary key,
  body jsonb not null
);

create table coupon_templates (
  id uuid primary key default gen_random_uuid(),
  name jsonb not null,
  description jsonb not null,
  value integer not null check (value > 0),
  days integer not null check (days > 0),
  archived boolean not null default false
);

alter table courses add archived boolean not null default false;
alter table teachers add archived boolean not null default false;

-- Null for an imported parent, until she first logs in.
alter table parents add consented_at timestamptz;
update parents set consented_at = created_at;
alter table parents add deleted_at timestamptz;
-- Her file gave no zone, so her first login takes the browser's.
alter table parents add zone_assumed boolean not null default false;

-- A mark is the hash of an address and a child's name, as an imported file gave them.
create table imported_children (
  mark text primary key,
  student_id uuid not null references students
);

-- As the file gave it, even if it was nothing. A family has one for good.
create table opening_balances (
  parent_id uuid primary key references parents,
  credit integer not null check (credit >= 0),
  paid integer,
  currency text
);
`;
