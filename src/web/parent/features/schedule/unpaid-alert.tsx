import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';

/** Says that the balance does not cover the chosen time. Add Funds returns here afterwards. */
export function UnpaidAlert(): ReactNode {
  const here = useLocation({ select: (location) => location.href });
  return (
    <>
      <Alert message={m.insufficient_balance()} />
      <ButtonLink to="/recharge" search={{ redirect: here }} variant="tint">
        {m.add_funds()}
      </ButtonLink>
    </>
  );
}
