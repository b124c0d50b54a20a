import { WifiOff } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import styles from './shell.module.css';

export function OfflineNotice(): ReactNode {
  const online = useSyncExternalStore(onConnectionChange, () => navigator.onLine);
  return (
    <div aria-live="polite">
      {!online && (
        <p className={styles.offline}>
          <WifiOff size={16} />
          {m.offline()}
        </p>
      )}
    </div>
  );
}

function onConnectionChange(listener: () => void): () => void {
  window.addEventListener('online', listener);
  window.addEventListener('offline', listener);
  return () => {
    window.removeEventListener('online', listener);
    window.removeEventListener('offline', listener);
  };
}
