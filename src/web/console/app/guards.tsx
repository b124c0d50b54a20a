import { Text } from '@mantine/core';
import { Navigate } from '@tanstack/react-router';
import { Suspense, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { Loading } from '../ui/loaded.tsx';
import { useMe } from '../ui/me.ts';
import { Page } from '../ui/page.tsx';
import { isOpenTo, type Screen } from './screen.ts';

export function Guarded({ screen, children }: { screen: Screen; children: ReactNode }): ReactNode {
  return isOpenTo(screen, useMe()) ? <Suspense fallback={<Loading />}>{children}</Suspense> : <NoSuchScreen />;
}

export function Landing(): ReactNode {
  return <Navigate to={useMe().role === 'TEACHER' ? '/teach' : '/today'} replace />;
}

export function NoSuchScreen(): ReactNode {
  return (
    <Page title={m.console_no_screen()}>
      <Text>{m.console_no_screen_text()}</Text>
    </Page>
  );
}
