import { Outlet, useMatches } from '@tanstack/react-router';
import { lazy, Suspense, type ReactNode } from 'react';
import { localeStore } from '../../shared/locale.ts';
import { useSchool } from '../../shared/queries.ts';
import { useStore } from '../../shared/store.ts';
import { Toaster } from '../ui/toaster.tsx';
import { OfflineNotice } from './offline-notice.tsx';
import styles from './shell.module.css';
import { TabBar } from './tab-bar.tsx';

// The app works without the panel, so failing to fetch it must not take the page down.
const DemoPanel = lazy(async () => {
  try {
    return { default: (await import('../features/demo/demo-panel.tsx')).DemoPanel };
  } catch {
    return { default: (): ReactNode => null };
  }
});

export function Shell(): ReactNode {
  const locale = useStore(localeStore);
  const tab = useMatches({ select: (matches) => matches.at(-1)?.staticData.tab });
  const isDemo = Boolean(useSchool().data?.demo);
  return (
    // Messages are plain functions, so a new language draws everything afresh.
    <div key={locale} className={styles.column} data-tab-bar={tab && ''}>
      <OfflineNotice />
      <Outlet />
      {tab && <TabBar current={tab} />}
      {isDemo && (
        <Suspense>
          <DemoPanel />
        </Suspense>
      )}
      <Toaster />
    </div>
  );
}
