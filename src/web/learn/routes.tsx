import { createRootRoute, createRoute, createRouter, redirect } from '@tanstack/react-router';
import { CrashScreen } from './app/crash-screen.tsx';
import { ChildGate, FamilyGate } from './app/gates.tsx';
import { Shell } from './app/shell.tsx';
import { CheckScreen } from './features/check/check-screen.tsx';
import { DemoScreen } from './features/classroom/demo-screen.tsx';
import { PupilScreen, TeacherScreen, WatcherScreen } from './features/classroom/screens.tsx';
import { HomeScreen } from './features/home/home-screen.tsx';
import { StarsScreen } from './features/home/stars-screen.tsx';
import { WeekScreen } from './features/home/week-screen.tsx';
import { HomeworkScreen } from './features/homework/homework-screen.tsx';
import { HomeworkListScreen } from './features/homework/list-screen.tsx';

/** A screen directly under the root checks access by itself. */
const root = createRootRoute({ component: Shell });
/** A screen under it shows once the device is paired or a parent is logged in. */
const family = createRoute({ getParentRoute: () => root, id: 'family', component: FamilyGate });
/** A screen under it shows once a child has tapped her picture, and may call `useChild`. */
const child = createRoute({ getParentRoute: () => family, id: 'child', component: ChildGate });

// Not written inside `addChildren`, where every path and parameter would be inferred as `any`.
const childScreens = [
  createRoute({ getParentRoute: () => child, path: '/', component: HomeScreen }),
  createRoute({ getParentRoute: () => child, path: '/week', component: WeekScreen }),
  createRoute({ getParentRoute: () => child, path: '/stars', component: StarsScreen }),
  createRoute({ getParentRoute: () => child, path: '/homework', component: HomeworkListScreen }),
  createRoute({ getParentRoute: () => child, path: '/homework/$id', component: HomeworkScreen }),
];

const familyScreens = [
  child.addChildren(childScreens),
  createRoute({ getParentRoute: () => family, path: '/room/$id', component: PupilScreen }),
];

const screens = [
  family.addChildren(familyScreens),
  createRoute({ getParentRoute: () => root, path: '/teach/$id', component: TeacherScreen }),
  createRoute({ getParentRoute: () => root, path: '/watch/$id', component: WatcherScreen }),
  createRoute({ getParentRoute: () => root, path: '/demo/classroom', component: DemoScreen }),
  createRoute({ getParentRoute: () => root, path: '/check', component: CheckScreen }),
  createRoute({
    getParentRoute: () => root,
    path: '$',
    beforeLoad() {
      throw redirect({ to: '/', replace: true });
    },
  }),
];

export const router = createRouter({
  routeTree: root.addChildren(screens),
  basepath: '/learn',
  defaultErrorComponent: CrashScreen,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
