import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { formatOffer } from '../../../shared/money.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Card } from '../../ui/card.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { StepList } from '../../ui/step-list.tsx';
import styles from './reward-terms.module.css';

export function RewardTerms(): ReactNode {
  return (
    <Loaded query={useSchool()} skeleton={<Skeleton heights={[230]} />}>
      {({ rules, currency }) => {
        const reward = formatOffer(rules.referralReward, currency);
        return (
          <Card className={styles.terms}>
            <h2>{m.referrals_offer({ amount: reward })}</h2>
            <StepList>
              <li>{m.referrals_step_share()}</li>
              <li>
                {rules.scholarship === 0
                  ? m.referrals_step_sign_up_plain()
                  : m.referrals_step_sign_up({
                      amount: formatOffer(rules.scholarship, currency),
                      days: m.days({ count: rules.scholarshipDays }),
                    })}
              </li>
              <li>{m.referrals_step_reward({ amount: reward, days: m.days({ count: rules.referralRewardDays }) })}</li>
            </StepList>
          </Card>
        );
      }}
    </Loaded>
  );
}
