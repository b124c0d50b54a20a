export default `
-- Each movement of money, dated when the school learned of it. cents and credit are signed, as the school sees them.
create table money_entries (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  kind text not null check (kind in ('PAYMENT', 'IMPORT', 'VOID', 'REFUND', 'REFUND_FAILED', 'PROVIDER_REFUND',
    'PROVIDER_REFUND_FAILED', 'REFUND_MATCHED', 'CHARGEBACK', 'DISPUTE_WON', 'WRITE_OFF')),
  -- The recharge, the part of a refund, or the provider's refund or dispute. An entry that undoes another shares it.
  subject_id text,
  recharge_id uuid references recharges,
  cents integer not null,
  currency currency_code,
  credit integer not null,
  provider text,
  method text,
  reference text,
  advisor_id uuid references staff,
  created_at timestamptz not null,
  check ((kind = 'WRITE_OFF') = (recharge_id is null))
);
create index on money_entries (created_at);
create index on money_entries (recharge_id);

-- Each change to a recharge's frozen_credit. Lessons pass over frozen credit, so a past month must know of it.
create table credit_freezes (
  id uuid primary key default gen_random_uuid(),
  recharge_id uuid not null references recharges,
  amount integer not null check (amount <> 0),
  created_at timestamptz not null
);
create index on credit_freezes (recharge_id);

create function refuse_books_change() returns trigger language plpgsql as $$
begin
  raise exception 'The books are append-only. Correct them with a new entry.';
end $$;
create trigger money_entries_append_only before update or delete on money_entries
  for each row execute function refuse_books_change();
create trigger credit_freezes_append_only before update or delete on credit_freezes
  for each row execute function refuse_books_change();

-- The books sum each family's lessons from this index alone.
create index on credit_entries (parent_id, kind, created_at) include (amount) where recharge_id is null;

insert into money_entries (parent_id, kind, subject_id, recharge_id, cents, currency, credit, provider, method, reference, created_at)
select parent_id, entry.kind, id, id, sign * paid, currency, sign * (paid_credit + gift_credit), provider,
  coalesce(method, 'OTHERS'), case when provider = 'DIRECT' then checkout_id else payment_id end, at
from recharges, lateral (values
  (case when type = 'SYSTEM' or request_id like 'import:%' then 'IMPORT' else 'PAYMENT' end, 1, completed_at),
  ('VOID', -1, case status when 'VOIDED' then voided_at end)) entry (kind, sign, at)
where paid > 0 and completed_at is not null and at is not null;

-- The ledger remembers a refund that was paid and then failed.
insert into money_entries (parent_id, kind, subject_id, recharge_id, cents, currency, credit, provider, method, reference, created_at)
select entry.parent_id, case when amount < 0 then 'REFUND' else 'REFUND_FAILED' end, part.id, recharges.id,
  case when amount < 0 then -cents else cents end, part.currency, amount,
  case when not is_by_hand or coalesce(part.method = recharges.method, true) then provider end,
  coalesce(case when is_by_hand then part.method else recharges.method end, 'OTHERS'),
  case when is_last then provider_id end, entry.created_at
from refund_parts part join recharges on recharges.id = part.recharge_id
  join credit_entries entry on entry.recharge_id = recharges.id and cause like 'refund%:' || part.id || ':%',
  lateral (select cause like '%:' || attempt as is_last, by_hand and cause like '%:' || attempt as is_by_hand) try;

-- Of the provider's own refunds and disputes, those that stand. When the others ended is not on record.
insert into money_entries (parent_id, kind, subject_id, recharge_id, cents, currency, credit, provider, method, reference, created_at)
select parent_id, case kind when 'REFUND' then 'PROVIDER_REFUND' else 'CHARGEBACK' end, reversal.id, recharges.id,
  -amount, currency, 0, provider, coalesce(method, 'OTHERS'), reversal.id, greatest(reversal.created_at, completed_at)
from payment_reversals reversal join recharges using (payment_id)
where not failed and completed_at is not null and (kind = 'DISPUTE'
  or (select count(*) from payment_reversals twin where twin.payment_id = reversal.payment_id and twin.kind = 'REFUND'
      and not twin.failed and twin.amount = reversal.amount and twin.id <= reversal.id)
    > (select count(*) from refund_parts part where recharge_id = recharges.id and by_hand and cents = reversal.amount
      and coalesce(part.method = recharges.method, true)));

insert into money_entries (parent_id, kind, cents, credit, created_at)
select parent_id, 'WRITE_OFF', 0, amount, created_at from credit_entries where kind = 'ADJUSTMENT';

insert into credit_freezes (recharge_id, amount, created_at)
select id, frozen_credit, greatest(completed_at,
  (select max(created_at) from payment_reversals where payment_id = recharges.payment_id),
  (select max(created_at) from credit_entries where recharge_id = recharges.id))
from recharges where frozen_credit > 0;
`;
