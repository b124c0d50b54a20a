import type { ReactNode } from 'react';
import antenna from '../../../../assets/art/satellite-antenna.svg';
import { m } from '../../shared/messages.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

export function CrashScreen(): ReactNode {
  return (
    <Page
      title={m.load_failed()}
      back="/home"
      bottom={
        <Button
          onClick={() => {
            location.reload();
          }}
        >
          {m.reload()}
        </Button>
      }
    >
      <Empty art={antenna} title={navigator.onLine ? m.error_unexpected() : m.error_network()} />
    </Page>
  );
}
