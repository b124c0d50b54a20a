import { Copy } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { toast } from '../../shared/toasts.ts';
import { Button } from './button.tsx';
import styles from './copy-field.module.css';

interface Props {
  label: string;
  text: string;
  href?: string;
  /** Cuts the text to one line, for a link that is copied and never read. */
  brief?: boolean;
}

/** The text itself always shows: WeChat may have no clipboard. */
export function CopyField({ label, text, href, brief }: Props): ReactNode {
  const shown = useRef<HTMLParagraphElement>(null);

  async function copy(): Promise<void> {
    const copied = await writeToClipboard(text).catch(() => copySelection(shown.current));
    toast(copied ? m.copy_success() : m.copy_error(), copied ? 'good' : 'danger');
  }

  return (
    <div className={styles.field}>
      <div>
        <p className={styles.label}>{label}</p>
        <p ref={shown} className={styles.text} data-brief={brief}>
          {href ? (
            <a href={href} rel="noreferrer" target={href.startsWith('http') ? '_blank' : undefined}>
              {text}
            </a>
          ) : (
            text
          )}
        </p>
      </div>
      <Button variant="tint" size="small" aria-label={m.copy_named({ name: label })} onClick={() => void copy()}>
        <Copy size={16} />
        {m.copy()}
      </Button>
    </div>
  );
}

async function writeToClipboard(text: string): Promise<boolean> {
  await navigator.clipboard.writeText(text);
  return true;
}

function copySelection(element: HTMLElement | null): boolean {
  if (!element) return false;
  getSelection()?.selectAllChildren(element);
  // oxlint-disable-next-line typescript/no-deprecated -- the only way where the clipboard API is missing
  return document.execCommand('copy');
}
