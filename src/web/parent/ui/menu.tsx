import { createLink } from '@tanstack/react-router';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './menu.module.css';

interface Row {
  icon?: LucideIcon;
  label: string;
  value?: ReactNode;
}

export function Menu({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.menu}>{children}</div>;
}

export const MenuLink = createLink(MenuAnchor);

/** For an address outside the app's router. */
export function MenuAnchor({ icon, label, value, ...anchor }: Row & ComponentProps<'a'>): ReactNode {
  return (
    <a {...anchor} className={styles.row}>
      <RowContent icon={icon} label={label} value={value} />
    </a>
  );
}

export function MenuButton({
  icon,
  label,
  value,
  ...button
}: Row & Omit<ComponentProps<'button'>, 'value'>): ReactNode {
  return (
    <button type="button" {...button} className={styles.row}>
      <RowContent icon={icon} label={label} value={value} />
    </button>
  );
}

/** A row that holds a control of its own. */
export function MenuRow({
  icon: Icon,
  label,
  note,
  children,
}: Omit<Row, 'value'> & { note?: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.row}>
      {Icon && <Icon size={22} className={styles.icon} />}
      <span className={styles.label}>
        {label}
        {note && <small>{note}</small>}
      </span>
      {children}
    </div>
  );
}

function RowContent({ icon: Icon, label, value }: Row): ReactNode {
  return (
    <>
      {Icon && <Icon size={22} className={styles.icon} />}
      <span className={styles.label}>{label}</span>
      {value && <span className={styles.value}>{value}</span>}
      <ChevronRight size={18} className={styles.chevron} />
    </>
  );
}
