import { Outlet } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import { Toaster } from '../../parent/ui/toaster.tsx';
import { localeStore } from '../../shared/locale.ts';
import { useStore } from '../../shared/store.ts';

export function Shell(): ReactNode {
  return (
    // Messages are plain functions, so the key remounts everything when the language changes.
    <Fragment key={useStore(localeStore)}>
      <Outlet />
      <Toaster />
    </Fragment>
  );
}
