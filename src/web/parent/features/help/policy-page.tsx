import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { School } from '../../../../contract/api.ts';
import type { PageKind } from '../../../../contract/school-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Menu, MenuLink } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Lead } from './lead.tsx';
import { OwnWording, PageSection } from './own-wording.tsx';

export interface Policy {
  summary: string;
  /** A paragraph that is not true of this school is `false`. */
  sections: [heading: string, ...paragraphs: (string | false)[]][];
}

interface Props {
  page: PageKind;
  title: string;
  art: string;
  policyOf: (school: School) => Policy;
}

export function PolicyPage({ page, title, art, policyOf }: Props): ReactNode {
  return (
    <Page title={title} back>
      <OwnWording page={page}>
        <Loaded query={useSchool()} skeleton={<Skeleton heights={[96, 180, 260, 220]} />}>
          {(school) => <PolicyText art={art} policy={policyOf(school)} />}
        </Loaded>
      </OwnWording>
      <Menu>
        <MenuLink to="/support" icon={MessageCircle} label={m.ask_advisor()} />
      </Menu>
    </Page>
  );
}

function PolicyText({ art, policy }: { art: string; policy: Policy }): ReactNode {
  return (
    <>
      <Lead art={art}>{policy.summary}</Lead>
      {policy.sections.map(([heading, ...paragraphs]) => (
        <PageSection key={heading} heading={heading} paragraphs={paragraphs} />
      ))}
    </>
  );
}
