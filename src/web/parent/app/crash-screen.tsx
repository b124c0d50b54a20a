import type { ErrorComponentProps } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import antenna from '../../../../assets/art/satellite-antenna.svg?inline';
import { m } from '../../shared/messages.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { isMissingChunk, reloadWouldHelp } from './updates.ts';

/** A missing chunk is handled here and not where it failed: a mere preload must not wipe a half-filled form. */
export function CrashScreen({ error }: ErrorComponentProps): ReactNode {
  const missingChunk = isMissingChunk(error);
  const reloading = missingChunk && reloadWouldHelp();

  useEffect(() => {
    if (reloading) reload();
    window.addEventListener('online', reload);
    return () => window.removeEventListener('online', reload);
  }, [reloading]);

  if (reloading) return null;
  return (
    <Page title={m.load_failed()} back="/home" bottom={<Button onClick={reload}>{m.reload()}</Button>}>
      <Empty art={antenna} title={missingChunk ? m.error_network() : m.error_unexpected()} />
    </Page>
  );
}

function reload(): void {
  location.reload();
}
