export default `
-- A group's teacher and weekly times may change. Its present ones hold from here on.
alter table groups add times_from timestamptz;
-- A meeting from before that has no slot, and keeps the price factor of the teacher whose group it was.
alter table meetings add kept_price_factor integer;

-- Staff moved the child here from another group, so a lesson that she has had there is not booked again.
alter table group_seats add transferred boolean not null default false;

-- A lesson in a group stands for its meeting, wherever that goes, and not for a weekly occurrence.
update arrangements set occurrence_teacher_id = null, occurrence_slot = null, occurrence_date = null
where meeting_id in (select id from meetings where group_id is not null);
update shelved_lessons set occurrence_teacher_id = null, occurrence_slot = null, occurrence_date = null
where group_id is not null;
create unique index arrangements_one_per_meeting on arrangements (meeting_id, enrollment_id);
drop index arrangements_meeting_id_idx;

-- The requests that changed a group or moved a child into it, so that none is carried out twice.
create table group_changes (
  id uuid primary key,
  group_id uuid not null references groups on delete cascade
);
`;
