import { TreePalm } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Leave } from '../../../../contract/api.ts';
import { formatDateRange } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import styles from './leave.module.css';

export function LeaveList({ leaves }: { leaves: Leave[] }): ReactNode {
  const [undoing, setUndoing] = useState<Leave>();
  return (
    <>
      {leaves.length > 0 && (
        <ul className={styles.stack} aria-label={m.leave_list()}>
          {leaves.map((leave) => (
            <li key={leave.id}>
              <Card className={styles.leave}>
                <TreePalm size={24} />
                <div id={leave.id}>
                  <strong>{formatDateRange(leave.firstDate, leave.lastDate)}</strong>
                  <Note>{leave.studentNickname ?? m.leave_all_children()}</Note>
                </div>
                <Button variant="tint" size="small" aria-describedby={leave.id} onClick={() => setUndoing(leave)}>
                  {m.leave_undo()}
                </Button>
              </Card>
            </li>
          ))}
        </ul>
      )}
      {undoing && <UndoSheet leave={undoing} onClose={() => setUndoing(undefined)} />}
    </>
  );
}

function UndoSheet({ leave, onClose }: { leave: Leave; onClose: () => void }): ReactNode {
  const hours = useSchool().data?.rules.noticeHours;
  const undo = useAction('DELETE /leave/deleteById', {
    success: m.leave_undone,
    onSuccess: onClose,
    onRefusal() {
      onClose();
      return false;
    },
  });
  return (
    <ConfirmSheet
      title={m.leave_undo_question()}
      confirm={m.leave_undo_confirm()}
      busy={undo.pending}
      onConfirm={() => undo.run({ id: leave.id })}
      onClose={onClose}
    >
      <Note>{`${leave.studentNickname ?? m.leave_all_children()} · ${formatDateRange(leave.firstDate, leave.lastDate)}`}</Note>
      {hours !== undefined && <p>{m.leave_undo_terms({ hours: m.hours({ count: hours }) })}</p>}
    </ConfirmSheet>
  );
}
