export default `
-- Marks a lesson that was booked on top of the weekly times, and names the request that asked for it. It outlasts the
-- row's own id, which is new each time that the lesson comes back from the shelf.
alter table arrangements add extra_id uuid;
alter table shelved_lessons add extra_id uuid;
create unique index arrangements_one_per_extra on arrangements (extra_id) where extra_id is not null;
`;
