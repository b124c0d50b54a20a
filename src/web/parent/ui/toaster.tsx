import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createStore, useStore } from '../../shared/store.ts';
import { toastStore } from '../../shared/toasts.ts';
import styles from './toaster.module.css';

/** A modal dialog covers and silences the rest of the page, so a toast is drawn inside the topmost one. */
export const openSheets = createStore<HTMLDialogElement[]>([]);

export function Toaster(): ReactNode {
  const toast = useStore(toastStore);
  const host = useStore(openSheets).at(-1) ?? document.body;
  return createPortal(
    <div role="status" className={styles.region}>
      {toast && (
        <p className={styles.toast} data-tone={toast.tone}>
          {toast.tone === 'good' ? <CircleCheck size={20} /> : <CircleAlert size={20} />}
          {typeof toast.text === 'string' ? toast.text : toast.text()}
        </p>
      )}
    </div>,
    host,
  );
}
