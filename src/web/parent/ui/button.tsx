import { createLink } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from './class-names.ts';

interface Look {
  variant?: 'primary' | 'tint' | 'plain' | 'danger';
  /** `large` fills its row. `small` is as wide as its text. */
  size?: 'large' | 'small';
}

/** A busy button keeps the focus, which a disabled one would lose. */
export function Button({
  variant = 'primary',
  size = 'large',
  busy = false,
  className,
  onClick,
  ...rest
}: Look & ComponentProps<'button'> & { busy?: boolean }): ReactNode {
  return (
    <button
      type="button"
      className={classNames(styles.button, styles[variant], styles[size], className)}
      aria-busy={busy || undefined}
      onClick={
        busy
          ? (event) => {
              event.preventDefault();
            }
          : onClick
      }
      {...rest}
    />
  );
}

/** For an address outside the app. */
export function ButtonAnchor({
  variant = 'primary',
  size = 'large',
  className,
  ...rest
}: Look & ComponentProps<'a'>): ReactNode {
  return <a className={classNames(styles.button, styles[variant], styles[size], className)} {...rest} />;
}

export const ButtonLink = createLink(ButtonAnchor);

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button type="button" className={classNames(styles.icon, className)} aria-label={label} {...rest}>
      <Icon size={22} />
    </button>
  );
}
