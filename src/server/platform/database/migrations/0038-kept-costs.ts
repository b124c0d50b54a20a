export default `
-- By syllabus lesson, the costs that a child who was moved here brought from the lessons booked in her old group.
alter table group_seats add kept_costs jsonb;
`;
