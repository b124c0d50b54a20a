import { useState, type ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { allows } from '../../../../contract/transitions.ts';
import { Button } from '../../ui/button.tsx';
import { canStart, StartButton } from '../../ui/start-button.tsx';
import styles from './enrollment-card.module.css';
import { OperationSheet } from './operation-sheet.tsx';
import { OPERATIONS, type ConfirmedOperation } from './operations.ts';

const IN_ORDER: ConfirmedOperation[] = ['recreate', 'finish', 'suspend', 'rearrange', 'cancel'];

export function EnrollmentActions({ enrollment }: { enrollment: Enrollment }): ReactNode {
  const [confirming, setConfirming] = useState<ConfirmedOperation>();
  return (
    <div className={styles.actions}>
      {canStart(enrollment) && <StartButton enrollment={enrollment} size="small" />}
      {IN_ORDER.filter((operation) => isOffered(operation, enrollment)).map((operation) => (
        <Button key={operation} size="small" variant="tint" onClick={() => setConfirming(operation)}>
          {OPERATIONS[operation].label()}
        </Button>
      ))}
      {confirming && (
        <OperationSheet operation={confirming} enrollment={enrollment} onClose={() => setConfirming(undefined)} />
      )}
    </div>
  );
}

/** The transition table, less what the school is sure to refuse. */
function isOffered(operation: ConfirmedOperation, enrollment: Enrollment): boolean {
  const { status, trial, finishedLessons, lessonCount } = enrollment;
  if (operation === 'finish' && finishedLessons < lessonCount) return false;
  if (trial && status === 'FINISHED') return false;
  return allows(status, operation);
}
