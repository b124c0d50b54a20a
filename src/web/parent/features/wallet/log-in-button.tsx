import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';

/** Leads through the login and back to this very page. */
export function LogInButton({ routeName, label }: { routeName: string; label: string }): ReactNode {
  const { href } = useLocation();
  return (
    <ButtonLink to="/auth/{-$to}" params={{ to: routeName }} search={{ redirect: href }} replace>
      {label}
    </ButtonLink>
  );
}
