import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { useSchool } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './enrollment-card.module.css';
import { OPERATIONS, type ConfirmedOperation } from './operations.ts';

interface Props {
  operation: ConfirmedOperation;
  enrollment: Enrollment;
  onClose: () => void;
}

export function OperationSheet({ operation, enrollment, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const school = useSchool();
  const { question, consequences, confirm, done } = OPERATIONS[operation];
  const action = useAction(`PUT /enrollment/${operation}`, {
    success: done,
    async onSuccess({ id }) {
      onClose();
      if (operation === 'rearrange') await navigate({ to: '/arrange/$enrollmentId', params: { enrollmentId: id } });
    },
    onRefusal() {
      onClose();
      return false;
    },
  });
  return (
    <ConfirmSheet
      title={question()}
      confirm={confirm()}
      danger={operation === 'cancel'}
      busy={action.pending}
      onConfirm={() => action.run({ id: enrollment.id })}
      onClose={onClose}
    >
      <strong>
        {enrollment.studentNickname} · {enrollment.courseName}
      </strong>
      <Loaded query={school} skeleton={<Skeleton heights={[120]} />}>
        {({ rules }) => (
          <ul className={styles.consequences}>
            {consequences(enrollment, rules).map((consequence) => (
              <li key={consequence}>{consequence}</li>
            ))}
          </ul>
        )}
      </Loaded>
    </ConfirmSheet>
  );
}
