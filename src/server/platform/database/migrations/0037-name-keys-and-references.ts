export default `
-- What families are sorted by. SQL knows no pinyin, so the program fills in the missing keys when it opens the school.
alter table parents add name_key text collate "C";
create index on parents (name_key, id);

-- The number on the bank's or the app's statement, of money that staff recorded.
alter table recharges add reference text;
alter table refund_parts add reference text;
`;
