import type { ReactNode } from 'react';
import type { PageKind } from '../../../../contract/school-rules.ts';
import { useApi } from '../../../shared/queries.ts';
import { Card } from '../../ui/card.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './policy-page.module.css';

/** The school's own wording of a page, or else the built-in `children`. Neither shows until it is known which holds. */
export function OwnWording({ page, children }: { page: PageKind; children?: ReactNode }): ReactNode {
  return (
    <Loaded
      query={useApi('GET /school/page', { page })}
      skeleton={children && <Skeleton heights={[96, 180, 260, 220]} />}
    >
      {(sections) =>
        sections.length > 0 ? sections.map((section, index) => <PageSection key={index} {...section} />) : children
      }
    </Loaded>
  );
}

export function PageSection({
  heading,
  paragraphs,
}: {
  heading: string | null;
  paragraphs: (string | false)[];
}): ReactNode {
  return (
    <Card className={styles.section}>
      {heading && <h2>{heading}</h2>}
      {paragraphs.map((paragraph, index) => paragraph && <p key={index}>{paragraph}</p>)}
    </Card>
  );
}
