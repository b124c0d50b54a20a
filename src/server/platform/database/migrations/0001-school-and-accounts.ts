// Money is integer cents, and credit is integer hundredths of a lesson. A jsonb text is {"en": …, "zh-CN": …, "zh-TW": …}.
// No column defaults to the database's time: every instant comes from the school's clock.
export default `
create extension if not exists btree_gist;

create table school (
  singleton boolean primary key default true check (singleton),
  is_demo boolean not null,
  settings jsonb not null,
  clock_offset_ms bigint not null default 0 check (is_demo or clock_offset_ms = 0),
  zone_data_version text not null
);

create table parents (
  id uuid primary key default gen_random_uuid(),
  nickname text not null default '',
  name text not null default '',
  email text constraint parents_email_unique unique check (email = lower(email)),
  mobile text constraint parents_mobile_unique unique check (mobile like '+%'),
  region text,
  locale text not null,
  zone_id text not null,
  complete boolean not null default false,
  locked boolean not null default false,
  promote_code text not null unique,
  created_at timestamptz not null
);

create table sessions (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  created_at timestamptz not null
);
create index on sessions (parent_id);

create table session_tokens (
  hash text primary key,
  session_id uuid not null references sessions on delete cascade,
  kind text not null check (kind in ('ACCESS', 'REFRESH')),
  expires_at timestamptz not null
);
create index on session_tokens (session_id);
create index on session_tokens (expires_at);

create table codes (
  id uuid primary key,
  address text not null,
  purpose text not null,
  hash text not null,
  ip text not null,
  ended boolean not null default false,
  created_at timestamptz not null
);
create index on codes (address, created_at);
create index on codes (ip, created_at);

create table code_guards (
  address text primary key,
  wrong_tries integer not null default 0,
  last_wrong_at timestamptz
);

create table images (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('SCHOOL', 'PHOTO', 'POSTER')),
  parent_id uuid references parents,
  content_type text not null,
  bytes bytea not null,
  created_at timestamptz not null
);
create index on images (parent_id) where parent_id is not null;

create table students (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  avatar text not null,
  nickname text not null,
  name text not null,
  gender text not null check (gender in ('UNKNOWN', 'BOY', 'GIRL')),
  birthday date,
  request_id text,
  created_at timestamptz not null,
  deleted_at timestamptz,
  unique (parent_id, request_id),
  unique (id, parent_id)
);

create table feedback (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid references parents,
  name text not null,
  phone text not null,
  message text not null,
  ip text not null,
  created_at timestamptz not null,
  handled_at timestamptz
);
create index on feedback (ip, created_at);
`;
