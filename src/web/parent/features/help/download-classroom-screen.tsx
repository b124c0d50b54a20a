import { Headphones, KeyRound, Laptop, Link2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import laptop from '../../../../../assets/art/laptop.svg';
import { m } from '../../../shared/messages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import styles from './download-classroom-screen.module.css';
import { Lead } from './lead.tsx';
import { OwnWording } from './own-wording.tsx';

const STEPS: { Icon: LucideIcon; title: () => string; text: () => string }[] = [
  { Icon: Laptop, title: m.help_classroom_device, text: m.help_classroom_device_text },
  { Icon: Link2, title: m.help_classroom_link, text: m.help_classroom_link_text },
  { Icon: Headphones, title: m.help_classroom_try, text: m.help_classroom_try_text },
  { Icon: KeyRound, title: m.help_classroom_join, text: m.help_classroom_join_text },
];

export function DownloadClassroomScreen(): ReactNode {
  return (
    <Page
      title={m.help_classroom_title()}
      back
      bottom={<ButtonLink to="/schedule">{m.help_classroom_schedule()}</ButtonLink>}
    >
      <OwnWording page="CLASSROOM">
        <Lead art={laptop}>{m.help_classroom_summary()}</Lead>
        <Card>
          <ol className={styles.steps}>
            {STEPS.map(({ Icon, title, text }) => (
              <li key={title()}>
                <Icon size={22} />
                <h2>{title()}</h2>
                <p>{text()}</p>
              </li>
            ))}
          </ol>
        </Card>
      </OwnWording>
    </Page>
  );
}
