export default `
-- An ADJUSTMENT counts as consumed. A REFUND takes back what a recharge gave.
alter table credit_entries drop constraint credit_entries_kind_check;
alter table credit_entries add check (kind in ('PAID', 'GIFT', 'LESSON', 'ADJUSTMENT', 'REFUND'));
alter table credit_entries add remark text;

-- Names a request of staff or of the importer, so that sending it again adds nothing.
alter table recharges add request_id text unique;
alter table recharges add removed_credit integer not null default 0;
alter table recharges add check (removed_credit >= 0 and removed_credit + frozen_credit <= paid_credit + gift_credit);

-- What the provider says arrived, when that is not the price.
alter table recharges add received integer;
alter table recharges add received_currency text;

-- Staff have decided what becomes of the credit.
alter table payment_reversals add settled boolean not null default false;
`;
