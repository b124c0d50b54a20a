export default `
create table recharge_cards (
  id uuid primary key default gen_random_uuid(),
  name jsonb not null,
  type text not null check (type in ('GIVING', 'DISCOUNT')),
  unit text not null check (unit in ('MONTH', 'QUARTER', 'HALF_YEAR', 'YEAR')),
  lessons integer not null check (lessons > 0),
  award integer not null default 0 check (award >= 0),
  price integer not null check (price > 0),
  discount_price integer check (discount_price between 1 and price),
  hot boolean not null default false,
  recommended boolean not null default false,
  published boolean not null default true
);

create table acquired_coupons (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  cause text not null unique,
  name jsonb not null,
  description jsonb not null,
  value integer not null check (value > 0),
  acquired_at timestamptz not null,
  expires_at timestamptz not null,
  used_at timestamptz
);
create index on acquired_coupons (parent_id, acquired_at);

-- Hashes of every address that has belonged to an account, so that none earns the scholarship twice.
create table scholarship_addresses (
  hash text primary key
);

-- It keeps a copy of what was sold, whatever becomes of the card and the coupon.
create table recharges (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references parents,
  status text not null check (status in ('CREATED', 'COMPLETED', 'VOIDED')),
  type text not null check (type in ('USER', 'SYSTEM', 'STAFF')),
  method text check (method in ('CARD', 'ALIPAY', 'WECHAT_PAY', 'CASH', 'OTHERS')),
  paid_credit integer not null check (paid_credit >= 0),
  gift_credit integer not null check (gift_credit >= 0),
  card_id uuid references recharge_cards,
  card_name jsonb,
  coupon_id uuid references acquired_coupons,
  coupon_name jsonb,
  coupon_value integer,
  paid integer not null check (paid >= 0),
  currency text not null check (currency in ('USD', 'CNY')),
  email text,
  remark text,
  -- The provider's ids: of its payment page, and of the payment made there.
  checkout_id text unique,
  checkout_url text,
  payment_id text unique,
  -- Paid by a delayed method that the provider has not settled yet.
  pending boolean not null default false,
  frozen_credit integer not null default 0 check (frozen_credit between 0 and paid_credit + gift_credit),
  -- Why staff should look at it.
  flag text,
  created_at timestamptz not null,
  completed_at timestamptz,
  voided_at timestamptz
);
create index on recharges (parent_id, created_at);
create index on recharges (created_at) where status = 'CREATED';
create unique index recharges_one_open_checkout on recharges (parent_id) where status = 'CREATED' and not pending;
create unique index recharges_one_coupon_holder on recharges (coupon_id) where status = 'CREATED';
create index on recharges (created_at) where flag is not null;

-- Refunds and disputes, under the provider's ids. One may be heard of before its payment is.
create table payment_reversals (
  id text primary key,
  payment_id text not null,
  kind text not null check (kind in ('REFUND', 'DISPUTE')),
  amount integer not null,
  failed boolean not null,
  created_at timestamptz not null
);
create index on payment_reversals (payment_id);

create table credit_accounts (
  parent_id uuid primary key references parents,
  recharged integer not null default 0,
  consumed integer not null default 0,
  held integer not null default 0,
  frozen integer not null default 0 check (frozen >= 0),
  constraint credit_held_within_balance check (held between 0 and recharged - consumed - frozen)
);

-- amount is the signed change to the balance.
create table credit_entries (
  id uuid primary key default gen_random_uuid(),
  parent_id uuid not null references credit_accounts,
  kind text not null check (kind in ('PAID', 'GIFT', 'LESSON')),
  amount integer not null check (amount <> 0),
  cause text not null constraint credit_entries_one_per_cause unique,
  recharge_id uuid references recharges,
  arrangement_id uuid references arrangements,
  created_at timestamptz not null
);
create index on credit_entries (parent_id, created_at);
create index on credit_entries (recharge_id) where recharge_id is not null;
create index on credit_entries (arrangement_id) where arrangement_id is not null;

create function refuse_ledger_change() returns trigger language plpgsql as $$
begin
  raise exception 'The credit ledger is append-only. Correct it with a new entry.';
end $$;
create trigger credit_entries_append_only before update or delete on credit_entries
  for each row execute function refuse_ledger_change();

create table recommendations (
  id uuid primary key default gen_random_uuid(),
  referrer_id uuid not null references parents,
  referral_id uuid not null unique references parents check (referral_id <> referrer_id),
  status text not null check (status in ('SIGNUP', 'RECHARGE')),
  created_at timestamptz not null,
  changed_at timestamptz not null
);
create index on recommendations (referrer_id, created_at);

create table posters (
  parent_id uuid primary key references parents,
  image_id uuid not null references images on delete cascade,
  -- Of everything drawn on it, so that a stale one is drawn again.
  fingerprint text not null
);

-- The demo's stand-in for the payment provider's own records.
create table sandbox_checkouts (
  id text primary key,
  amount integer not null,
  state text not null check (state in ('open', 'paid', 'expired')),
  expires_at timestamptz not null
);
`;
