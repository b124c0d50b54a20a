import type { ReactNode } from 'react';
import laptop from '../../../../../assets/art/laptop.svg';
import type { Arrangement } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Art } from '../../ui/pictures.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import styles from './lesson.module.css';

export function JoinSheet({ lesson, onClose }: { lesson: Arrangement; onClose: () => void }): ReactNode {
  const { classroomUrl, passcode } = lesson;
  return (
    <Sheet
      title={m.schedule_join()}
      onClose={onClose}
      bottom={
        <ButtonLink to="/downloadClassroom" variant="tint">
          {m.schedule_download_classroom()}
        </ButtonLink>
      }
    >
      <div className={styles.summary}>
        <Art src={laptop} size={48} />
        <p>{m.schedule_join_how()}</p>
      </div>
      {classroomUrl ? (
        <CopyField label={m.schedule_classroom_link()} text={classroomUrl} href={classroomUrl} />
      ) : (
        <Note>{m.schedule_classroom_missing()}</Note>
      )}
      {passcode && <CopyField label={m.schedule_passcode()} text={passcode} />}
    </Sheet>
  );
}
