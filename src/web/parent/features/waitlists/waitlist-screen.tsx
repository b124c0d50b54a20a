import type { ReactNode } from 'react';
import hourglass from '../../../../../assets/art/hourglass-not-done.svg';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { EntryCard } from './entry-card.tsx';
import styles from './waitlists.module.css';

export function WaitlistScreen(): ReactNode {
  // Polled, since an offer may arrive or lapse while the screen is open.
  const query = useApi('GET /waitlist/findAll', {}, { staleTime: 0, refetchInterval: 60_000 });
  return (
    <Page title={m.waitlist_title()} back="/me">
      <Loaded query={query} skeleton={<Skeleton heights={[220]} />}>
        {(entries) =>
          entries.length > 0 ? (
            <ul className={styles.stack} aria-label={m.waitlist_title()}>
              {entries.map((entry) => (
                <li key={entry.id}>
                  <EntryCard entry={entry} />
                </li>
              ))}
            </ul>
          ) : (
            <Empty art={hourglass} title={m.waitlist_empty()} text={m.waitlist_empty_text()}>
              <ButtonLink to="/enrollments" variant="tint" size="small">
                {m.enrollments_title()}
              </ButtonLink>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
