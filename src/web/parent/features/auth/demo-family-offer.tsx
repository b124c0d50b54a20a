import type { ReactNode } from 'react';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { toast } from '../../../shared/toasts.ts';
import { useTask } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Tag } from '../../ui/tag.tsx';
import styles from './auth.module.css';
import { useLogIn } from './use-log-in.ts';

export function DemoFamilyOffer({ email }: { email: string }): ReactNode {
  const logIn = useLogIn();
  const entering = useTask(
    async () => {
      const { demoCode } = await api('GET /email/sendAuthOtp', { email });
      if (demoCode) await logIn({ address: email, otp: demoCode });
      else toast(m.auth_demo_mailed({ email }));
    },
    { inline: true },
  );

  return (
    <Card className={styles.demo}>
      <h2>
        <Tag tone="gold">{m.auth_demo()}</Tag> {m.auth_demo_title()}
      </h2>
      <Note>{m.auth_demo_family({ email })}</Note>
      <Alert message={entering.refusal} />
      <Button variant="tint" size="small" busy={entering.pending} onClick={() => entering.run(undefined)}>
        {m.auth_demo_enter()}
      </Button>
    </Card>
  );
}
