import { Outlet, useMatches } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { localeStore } from '../../shared/locale.ts';
import { useSchool } from '../../shared/queries.ts';
import { useStore } from '../../shared/store.ts';
import { DemoPanel } from '../features/demo/demo-panel.tsx';
import { Toaster } from '../ui/toaster.tsx';
import { OfflineNotice } from './offline-notice.tsx';
import styles from './shell.module.css';
import { TabBar } from './tab-bar.tsx';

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
      {isDemo && <DemoPanel />}
      <Toaster />
    </div>
  );
}
