import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { Page } from '../../ui/page.tsx';
import { TimeOffSection } from '../../ui/time-off.tsx';

export function ClosuresScreen(): ReactNode {
  return (
    <Page title={m.school_closures()} hint={m.school_closures_hint()}>
      <TimeOffSection />
    </Page>
  );
}
