import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { apiQuery } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { Footer } from '../../ui/footer.tsx';
import { BarePage } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Hero } from './hero.tsx';
import { Pitch } from './pitch.tsx';
import styles from './pitch.module.css';

const sectionsQuery = { ...apiQuery('GET /school/home', {}), meta: { quiet: true } };

/** Starts the sections' query from the page's early request. Nothing awaits it, and the screen shows any failure. */
export function askForSections(): void {
  queryClient.query(sectionsQuery).catch(() => undefined);
}

export function SchoolHome(): ReactNode {
  return (
    <BarePage>
      <Hero />
      <Sections className={styles.sections} />
    </BarePage>
  );
}

export function Sections({ className }: { className?: string }): ReactNode {
  const query = useQuery(sectionsQuery);
  return (
    <div className={className}>
      <Loaded query={query} skeleton={<Skeleton heights={[24, 190, 24, 250]} />}>
        {(sections) => <Pitch sections={sections} />}
      </Loaded>
      {/* The footer waits for the sections, which would otherwise push it down. */}
      {!query.isPending && <Footer />}
    </div>
  );
}
