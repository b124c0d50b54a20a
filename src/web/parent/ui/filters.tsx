import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import styles from './filters.module.css';

export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.bar}>{children}</div>;
}

interface Props<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  /** Undefined is "All". */
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** A chip that shows its label, or the choice once one is made, over the phone's own picker. */
export function Filter<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const chosen = options.find((option) => option.value === value);
  return (
    <div className={styles.filter} data-chosen={Boolean(chosen)}>
      <select
        aria-label={label}
        value={chosen?.value ?? ''}
        onChange={(event) => {
          onChange(options.find((option) => option.value === event.target.value)?.value);
        }}
      >
        <option value="">{m.all()}</option>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <span className={styles.chip} aria-hidden>
        <span>{chosen?.label ?? label}</span>
        <ChevronDown size={16} />
      </span>
    </div>
  );
}

/** The same chip, for a filter that needs a sheet. `chosen` describes the choice, and is empty for none. */
export function FilterButton(props: {
  icon: LucideIcon;
  label: string;
  chosen: string;
  onClick: () => void;
}): ReactNode {
  const { icon: Icon, label, chosen, onClick } = props;
  return (
    <button
      type="button"
      className={styles.button}
      data-chosen={Boolean(chosen)}
      aria-haspopup="dialog"
      aria-label={chosen ? `${label}: ${chosen}` : undefined}
      onClick={onClick}
    >
      <span className={styles.chip}>
        <Icon size={18} />
        <span>{chosen || label}</span>
        <ChevronDown size={16} />
      </span>
    </button>
  );
}
