import type { KeyboardEvent, ReactNode } from 'react';
import styles from './tabs.module.css';

interface Props<Value extends string> {
  /** Ties the tabs to their `TabPanel`. */
  id: string;
  label: string;
  tabs: readonly { value: Value; label: ReactNode; name?: string }[];
  value: Value;
  onChange: (value: Value) => void;
  variant?: 'underline' | 'segmented' | 'days';
}

export function Tabs<Value extends string>({
  id,
  label,
  tabs,
  value,
  onChange,
  variant = 'underline',
}: Props<Value>): ReactNode {
  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    const current = tabs.findIndex((tab) => tab.value === value);
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: -1,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = tabs.at(step % tabs.length);
    if (!next) return;
    document.getElementById(`${id}-${next.value}`)?.focus();
    onChange(next.value);
  }

  return (
    <div role="tablist" aria-label={label} className={styles[variant]} onKeyDown={moveByKey}>
      {tabs.map((tab) => (
        <button
          key={tab.value}
          id={`${id}-${tab.value}`}
          type="button"
          role="tab"
          aria-label={tab.name}
          aria-selected={tab.value === value}
          aria-controls={tab.value === value ? `${id}-panel` : undefined}
          tabIndex={tab.value === value ? 0 : -1}
          onClick={() => {
            onChange(tab.value);
          }}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ id, value, children }: { id: string; value: string; children: ReactNode }): ReactNode {
  return (
    <div role="tabpanel" id={`${id}-panel`} aria-labelledby={`${id}-${value}`} className={styles.panel}>
      {children}
    </div>
  );
}

/** The label of a `days` tab. The dot marks a day that has something on it. */
export function DayLabel({ weekday, day, marked }: { weekday: string; day?: number; marked: boolean }): ReactNode {
  return (
    <>
      {weekday} {day !== undefined && <strong className={styles.day}>{day}</strong>}
      <span className={styles.dot} data-marked={marked} />
    </>
  );
}
