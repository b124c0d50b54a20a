import { useState, type ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { AdvisorCard } from '../../ui/advisor-card.tsx';
import { Button } from '../../ui/button.tsx';
import { Sheet } from '../../ui/sheet.tsx';

export function PayAdvisorButton({ variant }: { variant: 'primary' | 'tint' }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        {m.wallet_pay_advisor()}
      </Button>
      {open && (
        <Sheet title={m.wallet_pay_advisor()} onClose={() => setOpen(false)}>
          <p>{m.wallet_pay_advisor_how()}</p>
          <AdvisorCard />
        </Sheet>
      )}
    </>
  );
}
