import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './round-button.module.css';

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** `off` styles a device or a permission that is switched off, and `leave` the Leave button. */
  look?: 'off' | 'leave' | 'gold';
}

export function RoundButton({ icon: Icon, label, look, ...rest }: Props): ReactNode {
  return (
    <button type="button" className={styles.round} aria-label={label} title={label} data-look={look} {...rest}>
      <Icon strokeWidth={2.25} />
    </button>
  );
}
