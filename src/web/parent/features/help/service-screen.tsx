import { CircleHelp, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { AdvisorCard } from '../../ui/advisor-card.tsx';
import { Menu, MenuLink } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { OwnWording } from './own-wording.tsx';

export function ServiceScreen(): ReactNode {
  return (
    <Page title={m.help_service_title()} back>
      <AdvisorCard />
      <OwnWording page="SERVICE" />
      <Menu>
        <MenuLink to="/support" icon={CircleHelp} label={m.help_questions()} />
        <MenuLink to="/feedback" icon={MessageSquareText} label={m.help_leave_message()} />
      </Menu>
    </Page>
  );
}
