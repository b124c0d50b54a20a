import { X } from 'lucide-react';
import { useId, useState, type PointerEvent, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { Button, IconButton } from './button.tsx';
import styles from './sheet.module.css';
import { useModal } from './use-modal.ts';

const SWIPE_TO_CLOSE_PX = 80;

interface Props {
  title: string;
  onClose: () => void;
  /** Stays under the scrolling content. */
  bottom?: ReactNode;
  /** Keeps one height, for content that changes while it is open. */
  tall?: boolean;
  children: ReactNode;
}

/** Open for as long as it is mounted: `{choosing && <Sheet … />}`. */
export function Sheet({ title, onClose, bottom, tall, children }: Props): ReactNode {
  const modal = useModal(onClose);
  const titleId = useId();
  const [swipe, setSwipe] = useState<{ from: number; by: number }>();

  function startSwipe(event: PointerEvent<HTMLElement>): void {
    if (event.target instanceof Element && event.target.closest('button')) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setSwipe({ from: event.clientY, by: 0 });
  }

  function endSwipe(): void {
    if (swipe && swipe.by > SWIPE_TO_CLOSE_PX) onClose();
    setSwipe(undefined);
  }

  return (
    <dialog
      {...modal}
      className={styles.scrim}
      aria-labelledby={titleId}
      onClick={(event) => {
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div
        className={styles.sheet}
        data-tall={tall}
        style={swipe && { transform: `translateY(${swipe.by}px)`, transition: 'none' }}
      >
        <div
          className={styles.head}
          onPointerDown={startSwipe}
          onPointerMove={(event) => {
            if (swipe) setSwipe({ ...swipe, by: Math.max(0, event.clientY - swipe.from) });
          }}
          onPointerUp={endSwipe}
          onPointerCancel={endSwipe}
        >
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon={X} label={m.close()} onClick={onClose} />
        </div>
        <div className={styles.body}>{children}</div>
        {bottom && <div className={styles.bottom}>{bottom}</div>}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, 'bottom' | 'tall'> {
  confirm: string;
  onConfirm: () => void;
  busy?: boolean;
  danger?: boolean;
}

/** A sheet with a confirm button. Its children state the consequence. */
export function ConfirmSheet({ confirm, onConfirm, busy, danger, ...sheet }: ConfirmProps): ReactNode {
  return (
    <Sheet
      {...sheet}
      bottom={
        <>
          <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
            {confirm}
          </Button>
          <Button variant="plain" onClick={sheet.onClose}>
            {m.not_now()}
          </Button>
        </>
      }
    />
  );
}
