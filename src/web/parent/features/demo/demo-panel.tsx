import { useState, type ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { toast } from '../../../shared/toasts.ts';
import styles from './demo-panel.module.css';

/** A slim tab in the column's gutter, where no screen draws anything. */
export function DemoPanel(): ReactNode {
  const [opened, setOpened] = useState<typeof import('./demo-sheet.tsx')>();

  // Not `lazy`, whose failure would take the screen behind it down too.
  function open(): void {
    import('./demo-sheet.tsx').then(
      ({ DemoSheet }) => setOpened({ DemoSheet }),
      () => toast(m.error_network(), 'danger'),
    );
  }

  return (
    <aside aria-label={m.demo_title()}>
      <button type="button" className={styles.tab} aria-haspopup="dialog" onClick={open}>
        <span>{m.demo_tab()}</span>
      </button>
      {opened && <opened.DemoSheet onClose={() => setOpened(undefined)} />}
    </aside>
  );
}
