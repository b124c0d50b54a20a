import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import popper from '../../../../../assets/art/party-popper.svg';
import gift from '../../../../../assets/art/wrapped-gift.svg';
import type { School } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { formatOffer } from '../../../shared/money.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Art } from '../../ui/pictures.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { destinationOf } from './destination.ts';
import styles from './students.module.css';

export function WelcomeScreen(): ReactNode {
  const destination = destinationOf(useSearch({ from: '/welcome' }).redirect);
  const navigate = useNavigate();
  const school = useSchool();
  const bottom = (
    <>
      <Button onClick={() => void navigate({ href: destination ?? '/courses', replace: true })}>
        {destination ? m.students_welcome_continue() : m.students_welcome_courses()}
      </Button>
      <ButtonLink to="/home/{-$promoteCode}" replace variant="plain">
        {m.go_home()}
      </ButtonLink>
    </>
  );
  return (
    <Page title={m.students_welcome_title()} back="/home" bottom={bottom}>
      <Empty result art={popper} title={m.students_welcome_done()}>
        <div className={styles.giftRow}>
          <Loaded query={school} skeleton={<Skeleton heights={[124]} />}>
            {({ rules, currency }) => rules.scholarship > 0 && <Scholarship rules={rules} currency={currency} />}
          </Loaded>
        </div>
      </Empty>
    </Page>
  );
}

/** The text must stay true for a parent who returns here long after using the coupon. */
function Scholarship({ rules, currency }: Pick<School, 'rules' | 'currency'>): ReactNode {
  return (
    <div className={styles.gift}>
      <Art src={gift} size={48} />
      <div>
        <h3>{m.students_scholarship({ amount: formatOffer(rules.scholarship, currency) })}</h3>
        <p>{m.students_scholarship_terms({ days: m.days({ count: rules.scholarshipDays }) })}</p>
      </div>
    </div>
  );
}
