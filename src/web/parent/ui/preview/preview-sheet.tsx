import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Preview } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { Alert } from '../alert.tsx';
import { Button, ButtonLink } from '../button.tsx';
import { Note } from '../card.tsx';
import { Sheet } from '../sheet.tsx';
import { CreditWarning } from './credit-warning.tsx';
import { Effects } from './effects.tsx';
import styles from './preview.module.css';

interface Props {
  question: { preview: Preview; changed: boolean; busy: boolean; confirm: () => void; dismiss: () => void };
  title: string;
  /** Whose change it is, or for which dates. */
  subject?: string;
  confirm: string;
  /** The second button's text when credit is lacking. Null where adding funds makes no sense, as for a refund. */
  anyway?: string | null;
  /** In place of the question's own `confirm`. */
  onConfirm?: () => void;
  danger?: boolean;
  /** Stays beside the button, however long the list is. */
  terms?: ReactNode;
  children?: ReactNode;
}

/** The one place where a parent reads what a change would do to her timetable, and agrees to it. */
export function PreviewSheet(props: Props): ReactNode {
  const { question, title, subject, confirm, anyway = m.preview_anyway(), danger, terms, children } = props;
  const { preview, changed, busy, dismiss } = question;
  const here = useLocation({ select: (location) => location.href });
  const offersFunds = preview.lacksCredit && anyway !== null;
  const onConfirm = (): void => (props.onConfirm ?? question.confirm)();

  return (
    <Sheet
      title={title}
      onClose={dismiss}
      bottom={
        <div className={styles.actions}>
          {terms && <div aria-live="polite">{terms}</div>}
          {offersFunds && (
            <ButtonLink to="/recharge" search={{ redirect: here }}>
              {m.preview_add_funds()}
            </ButtonLink>
          )}
          <Button
            variant={danger || preview.charge > 0 ? 'danger' : offersFunds ? 'tint' : 'primary'}
            busy={busy}
            onClick={onConfirm}
          >
            {offersFunds && preview.charge === 0 ? anyway : confirm}
          </Button>
          {!offersFunds && !terms && (
            <Button variant="plain" onClick={dismiss}>
              {m.not_now()}
            </Button>
          )}
        </div>
      }
    >
      {changed && <Alert key={preview.planId} message={m.preview_changed()} />}
      {subject && <Note>{subject}</Note>}
      {offersFunds && <CreditWarning preview={preview} />}
      <Effects preview={offersFunds ? withoutCreditLosses(preview) : preview} showsCost={changed} />
      {children}
    </Sheet>
  );
}

/** Leaves out the losses that `CreditWarning` already names. */
function withoutCreditLosses(preview: Preview): Preview {
  return {
    ...preview,
    withdrawn: preview.withdrawn.filter(({ reason }) => reason !== 'UNPAID'),
    suspended: preview.suspended.filter(({ reason }) => reason !== 'INSUFFICIENT'),
  };
}
