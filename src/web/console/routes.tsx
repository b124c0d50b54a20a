import { createRootRoute, createRoute, createRouter } from '@tanstack/react-router';
import { lazy } from 'react';
import { Guarded, Landing, NoSuchScreen } from './app/guards.tsx';
import { Shell } from './app/shell.tsx';
import { SCREENS } from './screens.ts';

const root = createRootRoute({ component: () => <Shell screens={SCREENS} />, notFoundComponent: NoSuchScreen });
const getParentRoute = (): typeof root => root;

export const router = createRouter({
  basepath: '/console',
  routeTree: root.addChildren([
    ...['/', '/login'].map((path) => createRoute({ getParentRoute, path, component: Landing })),
    ...SCREENS.map((screen) => {
      const Content = lazy(async () => ({ default: await screen.load() }));
      const component = (): React.ReactNode => (
        <Guarded screen={screen}>
          <Content />
        </Guarded>
      );
      return createRoute({ getParentRoute, path: screen.path, component });
    }),
  ]),
});
