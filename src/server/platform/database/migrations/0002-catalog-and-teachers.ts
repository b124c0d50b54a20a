export default `
create table series (
  id uuid primary key default gen_random_uuid(),
  subject text not null check (subject in ('ENGLISH', 'MATH')),
  name jsonb not null,
  major boolean not null,
  visible boolean not null default true,
  position integer not null
);

create table courses (
  id uuid primary key default gen_random_uuid(),
  serie_id uuid not null references series,
  name jsonb not null,
  introduction jsonb not null,
  cover text not null,
  type text not null check (type in ('VIP', 'GROUP')),
  lesson_duration integer not null check (lesson_duration between 1 and 240),
  credits integer not null default 100 check (credits >= 0),
  ready boolean not null,
  trial boolean not null default false,
  position integer not null,
  check (not trial or (type = 'VIP' and credits = 0))
);
create index on courses (serie_id);

create table course_modules (
  id uuid primary key default gen_random_uuid(),
  course_id uuid not null references courses,
  name jsonb not null,
  position integer not null
);
create index on course_modules (course_id);

create table lessons (
  id uuid primary key default gen_random_uuid(),
  course_id uuid not null references courses,
  module_id uuid not null references course_modules,
  number integer not null,
  name jsonb not null,
  unique (course_id, number) deferrable
);

create table teachers (
  id uuid primary key default gen_random_uuid(),
  nickname text not null,
  avatar text not null,
  level text not null check (level in ('BRONZE', 'SILVER', 'GOLD', 'PLATINUM')),
  country text not null check (country in ('US', 'UK', 'CANADA')),
  accent text not null check (accent in ('AMERICAN', 'BRITISH')),
  zone_id text not null,
  rate integer not null default 100 check (rate > 0),
  certified boolean not null,
  available boolean not null default true,
  introduction jsonb not null,
  video_url text,
  classroom_url text,
  passcode text,
  review_count integer not null default 0,
  review_total integer not null default 0,
  created_at timestamptz not null
);

create table teacher_courses (
  teacher_id uuid not null references teachers,
  course_id uuid not null references courses,
  primary key (course_id, teacher_id)
);

create table teacher_certificates (
  teacher_id uuid not null references teachers,
  position integer not null,
  name jsonb not null,
  photo text not null,
  primary key (teacher_id, position)
);

-- With no teacher, the whole school is closed.
create table time_off (
  id uuid primary key default gen_random_uuid(),
  teacher_id uuid references teachers,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at)
);
create index on time_off (ends_at);
`;
