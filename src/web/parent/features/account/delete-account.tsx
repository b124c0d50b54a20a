import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { DataStanding } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { storeEnrolled } from '../../../shared/session.ts';
import { clearStored } from '../../../shared/storage.ts';
import { toast } from '../../../shared/toasts.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import styles from './data.module.css';

export function DeleteAccount({ standing }: { standing: DataStanding }): ReactNode {
  const [confirming, setConfirming] = useState<DataStanding>();
  const { obstacles } = standing;
  if (obstacles.length > 0) {
    return (
      <>
        <Callout tone="gold">
          <strong>{m.data_delete_not_yet()}</strong>
          <ul className={styles.obstacles}>
            {obstacles.map(({ code, message }) => (
              <li key={code}>{message}</li>
            ))}
          </ul>
        </Callout>
        {obstacles.some(({ code }) => code === 'DELETE_CREDIT_REFUNDABLE') && (
          <ButtonLink to="/refund" variant="tint">
            {m.refund_ask()}
          </ButtonLink>
        )}
      </>
    );
  }
  return (
    <>
      <Button variant="danger" aria-haspopup="dialog" onClick={() => setConfirming(standing)}>
        {m.data_delete()}
      </Button>
      {confirming && <Confirmation standing={confirming} onClose={() => setConfirming(undefined)} />}
    </>
  );
}

function Confirmation({ standing, onClose }: { standing: DataStanding; onClose: () => void }): ReactNode {
  const { forfeitedLessons, unpricedLessons } = standing;
  const navigate = useNavigate();
  const [understood, setUnderstood] = useState(false);
  const remove = useAction('POST /parent/deleteAccount', {
    inline: true,
    async onSuccess() {
      // Translated now, because clearing storage also resets the language.
      const farewell = m.data_deleted();
      storeEnrolled(false);
      await navigate({ to: '/home/{-$promoteCode}', replace: true });
      clearStored();
      toast(farewell);
    },
  });
  const buttons = (
    <>
      <Button
        variant="danger"
        disabled={!understood}
        busy={remove.pending}
        onClick={() => remove.run({ forfeitedLessons })}
      >
        {m.data_delete_confirm()}
      </Button>
      <Button variant="plain" onClick={onClose}>
        {m.not_now()}
      </Button>
    </>
  );
  return (
    <Sheet title={m.data_delete_question()} onClose={onClose} bottom={buttons}>
      <Alert message={remove.refusal} />
      <p>{m.data_delete_consequence()}</p>
      {forfeitedLessons > 0 && (
        <Callout tone="gold">
          {m.data_delete_forfeit({ lessons: m.lessons({ count: forfeitedLessons }) })}{' '}
          {unpricedLessons > 0 && m.data_delete_unpriced({ lessons: m.lessons({ count: unpricedLessons }) })}
        </Callout>
      )}
      <label className={styles.understood}>
        <input type="checkbox" checked={understood} onChange={(event) => setUnderstood(event.target.checked)} />
        {m.data_delete_understood()}
      </label>
    </Sheet>
  );
}
