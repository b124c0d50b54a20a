import { MantineProvider } from '@mantine/core';
import { RouterProvider, type AnyRouter } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { localeStore } from '../../shared/locale.ts';
import { useApi } from '../../shared/queries.ts';
import { queryClient } from '../../shared/query-client.ts';
import { browserZone } from '../../shared/session.ts';
import { useStored, writeStored } from '../../shared/storage.ts';
import { useStore } from '../../shared/store.ts';
import { LoginScreen } from '../features/login/login-screen.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { MeContext } from '../ui/me.ts';
import { unsavedForms } from '../ui/unsaved.ts';
import { THEME, tokenColors } from './theme.ts';
import { Toaster } from './toaster.tsx';
import { useDeviceTheme } from './use-device-theme.ts';

/** Shows the login in place of any screen until the user has logged in, keeping the address. */
export function Console({ router }: { router: AnyRouter }): ReactNode {
  const token = useStored('consoleToken');
  const locale = useStore(localeStore);
  const theme = useDeviceTheme();
  // An ended session or another language replaces the screen, so both wait for unsaved typing.
  const isTyping = useStore(unsavedForms).length > 0;
  const isSignedIn = token !== null || isTyping;
  const [drawnIn, setDrawnIn] = useState(locale);
  if (drawnIn !== locale && !isTyping) setDrawnIn(locale);

  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  // Clear the cache on logout, so that the next user sees none of it.
  useEffect(() => {
    if (!isSignedIn) queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'GET /school/info' });
  }, [isSignedIn]);

  const hasLink = location.hash.startsWith('#token=');
  return (
    <MantineProvider key={drawnIn} theme={THEME} cssVariablesResolver={tokenColors} forceColorScheme={theme}>
      {isSignedIn && !hasLink ? <SignedIn router={router} /> : <LoginScreen />}
      <Toaster />
    </MantineProvider>
  );
}

function SignedIn({ router }: { router: AnyRouter }): ReactNode {
  const me = useApi(
    'GET /console/me',
    { browserZone: browserZone() },
    { refetchInterval: 60_000, meta: { quiet: true } },
  );
  const locale = me.data?.locale;
  useEffect(() => {
    if (locale) writeStored({ consoleLocale: locale });
  }, [locale]);

  return (
    <Loaded query={me}>
      {(signedIn) => (
        <MeContext value={signedIn}>
          <RouterProvider router={router} />
        </MeContext>
      )}
    </Loaded>
  );
}
