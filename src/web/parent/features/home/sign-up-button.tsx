import type { ReactNode } from 'react';
import { useLoggedIn } from '../../../shared/session.ts';
import { ButtonLink } from '../../ui/button.tsx';

export function SignUpButton({ forVisitor, forParent }: { forVisitor: string; forParent: string }): ReactNode {
  if (useLoggedIn()) return <ButtonLink to="/welcome">{forParent}</ButtonLink>;
  return (
    <ButtonLink to="/auth/{-$to}">
      {/* When the school's offer arrives, new words replace the old ones rather than push them aside. */}
      <span key={forVisitor}>{forVisitor}</span>
    </ButtonLink>
  );
}
