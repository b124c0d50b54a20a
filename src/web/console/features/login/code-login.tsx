import { Button, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useAction, useTask } from '../../../shared/use-action.ts';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';
import { enter } from './enter.ts';

export function CodeLogin(): ReactNode {
  const [email, setEmail] = useState('');
  const [otp, setOtp] = useState('');
  const [sent, setSent] = useState<{ demoCode?: string }>();
  const send = useAction('POST /console/auth/sendCode', {
    inline: true,
    onSuccess: setSent,
    // Resume if the page was reloaded while the user fetched the code.
    onRefusal({ code }) {
      if (code === 'CODE_TOO_SOON') setSent({});
      return false;
    },
  });
  const logIn = useTask(async () => enter(await api('POST /console/auth/code', { email, otp })), { inline: true });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (sent) logIn.run(undefined);
        else send.run({ email });
      }}
    >
      <Stack>
        <TextInput
          label={m.console_email()}
          inputMode="email"
          autoCapitalize="none"
          autoComplete="email"
          required
          value={email}
          onChange={(event) => {
            setEmail(event.target.value);
            setSent(undefined);
          }}
        />
        {sent && (
          <>
            <Text size="sm">
              {sent.demoCode ? m.console_login_demo_code({ code: sent.demoCode }) : m.console_login_sent()}
            </Text>
            <TextInput
              label={m.console_login_code()}
              inputMode="numeric"
              autoComplete="one-time-code"
              autoFocus
              required
              value={otp}
              onChange={(event) => setOtp(event.target.value)}
            />
          </>
        )}
        <RefusalAlert text={logIn.refusal ?? send.refusal} />
        <Button type="submit" loading={send.pending || logIn.pending}>
          {sent ? m.console_log_in() : m.console_login_send()}
        </Button>
        {sent && (
          <Button
            variant="subtle"
            onClick={() => {
              logIn.reset();
              send.run({ email });
            }}
          >
            {m.console_login_resend()}
          </Button>
        )}
      </Stack>
    </form>
  );
}
