import { School } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FamilyHome } from '../../../contract/api.ts';
import { m } from '../../shared/messages.ts';
import { useApi, useParent } from '../../shared/queries.ts';
import { queryClient } from '../../shared/query-client.ts';
import { useBrand } from '../../shared/use-brand.ts';
import { BalanceReach } from '../features/account/balance-reach.tsx';
import { InboxLink } from '../features/account/inbox-link.tsx';
import { InviteBar } from '../features/account/invite-bar.tsx';
import { NextStep, ProgressList } from '../features/enrollments/progress-list.tsx';
import { HomeworkList } from '../features/schedule/homework-list.tsx';
import { NewReport } from '../features/schedule/new-report.tsx';
import { NextLesson } from '../features/schedule/next-lesson.tsx';
import { Recommendation } from '../features/schedule/report/recommendation.tsx';
import { HeldPlaceBar } from '../features/waitlists/held-place-bar.tsx';
import { BalanceBanner, useCreditRanOut } from '../ui/balance-banner.tsx';
import { Footer } from '../ui/footer.tsx';
import { Menu, MenuLink } from '../ui/menu.tsx';
import { BarePage } from '../ui/page.tsx';
import { PullToRefresh } from '../ui/pull-to-refresh.tsx';
import { SchoolMark } from '../ui/school-mark.tsx';
import { Loaded, Skeleton } from '../ui/states.tsx';
import styles from './family-home.module.css';

const LOADING = <Skeleton heights={[212, 140, 120, 76]} />;

/** It is here and not a feature, since it is made of several. */
export function FamilyHomeScreen(): ReactNode {
  const home = useApi('GET /parent/home', {}, { refetchInterval: 60_000, meta: { quiet: true } });
  const ranOut = useCreditRanOut();
  // Its answer says whether this is still her home.
  useParent();
  return (
    <BarePage>
      <header className={styles.top}>
        <h1>
          <SchoolMark brand={useBrand()} size={32} />
        </h1>
        <InboxLink />
      </header>
      <PullToRefresh onRefresh={() => queryClient.invalidateQueries()}>
        <div className={styles.content}>
          <Loaded query={home} skeleton={LOADING}>
            {/* A banner that came late would push Join class from under her finger. */}
            {(loaded) => (ranOut.isPending ? LOADING : <Overview home={loaded} />)}
          </Loaded>
        </div>
      </PullToRefresh>
    </BarePage>
  );
}

function Overview({ home }: { home: FamilyHome }): ReactNode {
  const { now, nextLessons, newReports, recommended, homework, progress, balanceLessons, coverage } = home;
  return (
    <>
      {nextLessons.map((lesson) => (
        <NextLesson key={lesson.id} lesson={lesson} now={now} />
      ))}
      <BalanceBanner />
      {home.placeHeldUntil && <HeldPlaceBar until={home.placeHeldUntil} />}
      {recommended.map(({ trial, course }) => (
        <Recommendation key={trial.id} trial={trial} course={course} />
      ))}
      {nextLessons.length === 0 && recommended.length === 0 && <NextStep courses={progress} />}
      {newReports.map((lesson) => (
        <NewReport key={lesson.id} lesson={lesson} now={now} />
      ))}
      <HomeworkList homework={homework} />
      <ProgressList courses={progress} />
      <BalanceReach lessons={balanceLessons} coverage={coverage} />
      <InviteBar />
      <Menu>
        <MenuLink to="/school" icon={School} label={m.home_about_school()} />
      </Menu>
      <Footer />
    </>
  );
}
