export default `
-- It is PAID while every part is, and goes back to APPROVED if one then fails.
create table refunds (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  status text not null check (status in ('ASKED', 'APPROVED', 'PAID', 'DECLINED', 'WITHDRAWN')),
  decline_reason text,
  asked_at timestamptz not null,
  decided_at timestamptz
);
create index on refunds (parent_id, asked_at);
create index on refunds (asked_at);
create unique index refunds_one_asked on refunds (parent_id) where status = 'ASKED';

-- What goes back of one purchase. Its credit and gift are frozen until it is PAID or RELEASED.
create table refund_parts (
  id uuid primary key default gen_random_uuid(),
  refund_id uuid not null references refunds,
  recharge_id uuid not null references recharges,
  status text not null check (status in ('FROZEN', 'SENDING', 'FAILED', 'PAID', 'RELEASED')),
  credit integer not null check (credit > 0),
  gift integer not null check (gift >= 0),
  cents integer not null check (cents > 0),
  currency text not null check (currency in ('USD', 'CNY')),
  -- Rises with each try at paying it, by the provider or by hand. News of an earlier try changes nothing.
  attempt integer not null default 0,
  provider_id text unique,
  -- The provider's words, for staff.
  failure text,
  by_hand boolean not null default false,
  note text,
  paid_at timestamptz,
  unique (refund_id, recharge_id),
  check ((status = 'PAID') = (paid_at is not null))
);
create index on refund_parts (recharge_id);
create index on refund_parts (paid_at);
create index on refund_parts (id) where status = 'SENDING';

-- A deleted account's remarks are erased. Nothing else of an entry can change.
create or replace function refuse_ledger_change() returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' and old.remark is not null and new.remark is null
    and to_jsonb(new) - 'remark' = to_jsonb(old) - 'remark' then
    return new;
  end if;
  raise exception 'The credit ledger is append-only. Correct it with a new entry.';
end $$;

create table sandbox_refunds (
  id text primary key,
  checkout_id text not null references sandbox_checkouts,
  amount integer not null
);
`;
