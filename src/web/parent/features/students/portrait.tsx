import { useState, type ReactNode } from 'react';
import type { Student } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { AvatarPicker } from './avatar-picker.tsx';
import styles from './students.module.css';

export function Portrait({ student }: { student: Student }): ReactNode {
  const [changing, setChanging] = useState(false);
  return (
    <div className={styles.portrait}>
      <Avatar src={student.avatar} size={96} />
      <Button variant="plain" size="small" onClick={() => setChanging(true)}>
        {m.students_avatar_change()}
      </Button>
      {changing && <AvatarSheet student={student} onClose={() => setChanging(false)} />}
    </div>
  );
}

function AvatarSheet({ student, onClose }: { student: Student; onClose: () => void }): ReactNode {
  const [avatar, setAvatar] = useState(student.avatar);
  const save = useAction('PUT /student/updateAvatar', { success: m.students_avatar_updated, onSuccess: onClose });
  return (
    <Sheet
      title={m.students_avatar_change()}
      onClose={onClose}
      bottom={
        <Button busy={save.pending} onClick={() => save.run({ id: student.id, avatar })}>
          {m.save()}
        </Button>
      }
    >
      <AvatarPicker value={avatar} onChange={setAvatar} />
    </Sheet>
  );
}
