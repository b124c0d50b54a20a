import type { ReactNode } from 'react';
import scroll from '../../../../../assets/art/scroll.svg';
import type { School } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { PolicyPage, type Policy } from './policy-page.tsx';
import { quoteRules } from './quoted-rules.ts';

export function TermsScreen(): ReactNode {
  return <PolicyPage page="TERMS" title={m.footer_terms()} art={scroll} policyOf={termsOf} />;
}

function termsOf(school: School): Policy {
  const rules = quoteRules(school);
  return {
    summary: m.help_terms_summary(rules),
    sections: [
      [m.help_terms_account(), m.help_terms_account_text()],
      [
        m.help_terms_buying(),
        m.help_terms_price(rules),
        school.providers.length === 0 ? m.help_terms_pay_advisor() : m.help_terms_pay_online(rules),
      ],
      [
        m.help_terms_booking(),
        m.help_terms_holds(rules),
        m.help_terms_waitlist(rules),
        m.help_rule_start(rules),
        m.help_rule_credit(rules),
      ],
      [m.help_terms_moving(), m.help_rule_move(rules), m.help_rule_leave(rules)],
      [m.help_terms_cancelling(), m.help_rule_cancel(rules), m.help_rule_teacher_absent(), m.help_rule_suspend(rules)],
      [m.help_terms_trials(), m.help_rule_trial(rules)],
      [
        m.help_terms_coupons(),
        school.rules.scholarship > 0 && m.help_terms_scholarship(rules),
        m.help_terms_rewards(rules),
        m.help_terms_coupon_use(rules),
      ],
      [m.help_terms_refunds(), m.help_rule_refund(rules)],
    ],
  };
}
