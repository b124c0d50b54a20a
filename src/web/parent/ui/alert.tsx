import { CircleAlert, Info } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './alert.module.css';
import type { Tone } from './tag.tsx';

/** The red alert at the top of a form. It comes into view, since the button that caused it may be far below. */
export function Alert({ message }: { message: string | undefined }): ReactNode {
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'nearest' });
  }, [message]);
  if (!message) return null;
  return (
    <div ref={alert} role="alert" className={styles.alert} data-tone="danger">
      <CircleAlert size={20} />
      <div>{message}</div>
    </div>
  );
}

/** Something to know before acting. */
export function Callout({ tone = 'brand', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={styles.alert} data-tone={tone}>
      <Info size={20} />
      <div>{children}</div>
    </div>
  );
}
