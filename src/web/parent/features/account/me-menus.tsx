import {
  BookMarked,
  CalendarPlus,
  CreditCard,
  Headset,
  History,
  Hourglass,
  ReceiptText,
  Settings,
  ShieldCheck,
  Ticket,
  TreePalm,
  Undo2,
  UserRoundPlus,
  UsersRound,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Menu, MenuLink } from '../../ui/menu.tsx';

/** The links work without these hints, so failing to fetch one is not worth a toast. */
const HINT = { meta: { quiet: true } };

export function MeMenus(): ReactNode {
  const children = useApi('GET /student/findByParentId', {}, HINT).data;
  const coupons = useApi('POST /acquiredCoupon/list', { filters: { status: 'ACQUIRED' }, size: 1 }, HINT).data?.total;
  const nicknames = children?.map((child) => child.nickname).join(m.me_name_separator());
  return (
    <>
      <Menu>
        <MenuLink to="/students" icon={UsersRound} label={m.students_title()} value={nicknames} />
        <MenuLink to="/enrollments" icon={BookMarked} label={m.enrollments_title()} />
        <MenuLink to="/arrangements" icon={History} label={m.schedule_history()} />
        <MenuLink to="/leave" icon={TreePalm} label={m.leave_title()} />
        <MenuLink to="/waitlist" icon={Hourglass} label={m.waitlist_title()} />
        <MenuLink to="/calendar" icon={CalendarPlus} label={m.calendar_title()} />
      </Menu>
      <Menu>
        <MenuLink to="/recharge" icon={CreditCard} label={m.add_funds()} />
        <MenuLink
          to="/coupons"
          icon={Ticket}
          label={m.wallet_coupons_title()}
          value={coupons ? m.me_coupons_usable({ count: coupons }) : undefined}
        />
        <MenuLink to="/recharges" icon={ReceiptText} label={m.wallet_recharges_title()} />
        <MenuLink to="/consumes" icon={Wallet} label={m.wallet_consumes_title()} />
        <MenuLink to="/refund" icon={Undo2} label={m.refund_title()} />
        <MenuLink to="/recommendations" icon={UserRoundPlus} label={m.referrals_history_title()} />
      </Menu>
      <Menu>
        <MenuLink to="/service" icon={Headset} label={m.help_service_title()} />
        <MenuLink to="/security" icon={ShieldCheck} label={m.security_title()} />
        <MenuLink to="/settings" icon={Settings} label={m.settings_title()} />
      </Menu>
    </>
  );
}
