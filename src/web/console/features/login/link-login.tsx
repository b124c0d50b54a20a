import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useTask } from '../../../shared/use-action.ts';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';
import { enter } from './enter.ts';

/** It waits for a click, so that a chat app's preview of the link does not use it up. */
export function LinkLogin({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  const logIn = useTask(async (link: string) => enter(await api('POST /console/auth/link', { token: link })), {
    inline: true,
  });

  if (token && !logIn.refusal) {
    return (
      <Button loading={logIn.pending} onClick={() => logIn.run(token)}>
        {m.console_login_link()}
      </Button>
    );
  }
  return (
    <>
      <RefusalAlert text={logIn.refusal} />
      {otherwise}
    </>
  );
}
