import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import calendar from '../../../../../assets/art/spiral-calendar.svg';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { webcalOf } from '../../../shared/webcal.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { Button, ButtonAnchor } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { Art } from '../../ui/pictures.tsx';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './notices.module.css';

const GUIDES = [
  { app: m.calendar_apple, steps: m.calendar_apple_steps },
  { app: m.calendar_google, steps: m.calendar_google_steps },
  { app: m.calendar_other, steps: m.calendar_other_steps },
];

export function CalendarScreen(): ReactNode {
  return (
    <Page title={m.calendar_title()} back="/me">
      <div className={styles.lead}>
        <Art src={calendar} size={56} />
        <p>{m.calendar_lead()}</p>
      </div>
      <Loaded query={useApi('GET /parent/calendarFeed', {})} skeleton={<Skeleton heights={[52, 70, 170]} />}>
        {({ url }) => (
          <>
            {isInWeChat() ? (
              <Note className={styles.hint}>{m.calendar_in_wechat()}</Note>
            ) : (
              <ButtonAnchor href={webcalOf(url)}>
                <CalendarPlus size={20} />
                {m.calendar_subscribe()}
              </ButtonAnchor>
            )}
            <CopyField label={m.calendar_link()} text={url} brief />
            <Menu>
              {GUIDES.map(({ app, steps }) => (
                <Disclosure key={app()} title={app()}>
                  {steps()}
                </Disclosure>
              ))}
            </Menu>
            <Note className={styles.hint}>{m.calendar_caution()}</Note>
            <ResetButton />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ResetButton(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const reset = useAction('POST /parent/calendarFeed/reset', { success: m.calendar_reset_done, onSuccess: close });
  return (
    <>
      <Button variant="plain" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {m.calendar_reset()}
      </Button>
      {isAsking && (
        <ConfirmSheet
          title={m.calendar_reset_title()}
          confirm={m.calendar_reset()}
          danger
          busy={reset.pending}
          onConfirm={() => reset.run({})}
          onClose={close}
        >
          <p>{m.calendar_reset_warning()}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
