import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { School } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Card } from '../../ui/card.tsx';
import { Menu, MenuLink } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Lead } from './lead.tsx';
import styles from './policy-page.module.css';

export interface Policy {
  summary: string;
  /** A paragraph that is not true of this school is `false`. */
  sections: [heading: string, ...paragraphs: (string | false)[]][];
}

interface Props {
  title: string;
  art: string;
  policyOf: (school: School) => Policy;
}

export function PolicyPage({ title, art, policyOf }: Props): ReactNode {
  return (
    <Page title={title} back>
      <Loaded query={useSchool()} skeleton={<Skeleton heights={[96, 180, 260, 220]} />}>
        {(school) => <PolicyText art={art} policy={policyOf(school)} />}
      </Loaded>
    </Page>
  );
}

function PolicyText({ art, policy }: { art: string; policy: Policy }): ReactNode {
  return (
    <>
      <Lead art={art}>{policy.summary}</Lead>
      {policy.sections.map(([heading, ...paragraphs]) => (
        <Card key={heading} className={styles.section}>
          <h2>{heading}</h2>
          {paragraphs.map((paragraph) => paragraph && <p key={paragraph}>{paragraph}</p>)}
        </Card>
      ))}
      <Menu>
        <MenuLink to="/support" icon={MessageCircle} label={m.ask_advisor()} />
      </Menu>
    </>
  );
}
