import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import styles from './steps.module.css';

export function Steps({ onChildStep, onBack }: { onChildStep: boolean; onBack: () => void }): ReactNode {
  return (
    <ol className={styles.steps}>
      <li aria-current={onChildStep ? undefined : 'step'}>
        {onChildStep ? (
          <button type="button" onClick={onBack}>
            <span className={styles.done}>
              <Check size={16} strokeWidth={3} />
            </span>
            {m.students_step_info()}
          </button>
        ) : (
          <>
            <span>1</span>
            {m.students_step_info()}
          </>
        )}
      </li>
      <li aria-current={onChildStep ? 'step' : undefined}>
        <span>2</span>
        {m.students_step_child()}
      </li>
    </ol>
  );
}
