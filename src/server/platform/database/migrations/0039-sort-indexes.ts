export default `
-- The console's families, by balance.
create index on credit_accounts ((recharged - consumed), parent_id);

-- The teachers whom a parent can book, as her list shows them. They are counted from this index alone.
create index on teachers (created_at desc, id) where available and not archived;
`;
