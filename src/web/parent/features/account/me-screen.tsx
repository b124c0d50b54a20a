import { Link } from '@tanstack/react-router';
import { ChevronRight, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Parent } from '../../../../contract/api.ts';
import { mobileLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { BalanceBanner, useCreditRanOut } from '../../ui/balance-banner.tsx';
import { Note } from '../../ui/card.tsx';
import { useOpenClaims } from '../../ui/claim-bars.tsx';
import { Footer } from '../../ui/footer.tsx';
import { BarePage } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { BalanceCard } from './balance.tsx';
import { InboxLink } from './inbox-link.tsx';
import { InviteBar } from './invite-bar.tsx';
import { MeMenus } from './me-menus.tsx';
import styles from './me.module.css';

export function MeScreen(): ReactNode {
  const ranOut = useCreditRanOut();
  const claims = useOpenClaims();
  const skeleton = <Skeleton heights={[64, 185, 52, 282, 338]} />;
  return (
    <BarePage title={m.nav_me()}>
      <div className={styles.content}>
        <h1 className="visually-hidden">{m.nav_me()}</h1>
        <Loaded query={useParent()} skeleton={skeleton}>
          {(parent) =>
            // Waits for the banners' data, since a late banner would shift the menus during a tap.
            ranOut.isPending || claims.isLoading ? (
              skeleton
            ) : (
              <>
                <div className={styles.top}>
                  <Brief parent={parent} />
                  <InboxLink />
                </div>
                <BalanceCard parent={parent} />
                <BalanceBanner withClaims />
                <InviteBar />
                <MeMenus />
                <Footer />
              </>
            )
          }
        </Loaded>
      </div>
    </BarePage>
  );
}

function Brief({ parent }: { parent: Parent }): ReactNode {
  const [initial] = Array.from(parent.nickname);
  return (
    <Link to="/profile/$id" params={{ id: parent.id }} className={styles.brief}>
      <span className={styles.initial} aria-hidden>
        {initial?.toUpperCase() ?? <UserRound size={28} />}
      </span>
      <div>
        <strong>{parent.nickname || m.me_add_name()}</strong>
        <Note>{parent.email ?? mobileLabel(parent)}</Note>
      </div>
      <ChevronRight size={20} />
    </Link>
  );
}
