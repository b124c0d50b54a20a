import { Eye, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import laptop from '../../../../../assets/art/laptop.svg';
import type { Arrangement } from '../../../../contract/api.ts';
import { CLOSES_AFTER_MINUTES, OPENS_BEFORE_MINUTES } from '../../../../contract/classroom/limits.ts';
import { currentLanguage } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Callout } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Menu, MenuAnchor } from '../../ui/menu.tsx';
import { Art } from '../../ui/pictures.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import styles from './lesson.module.css';

export function JoinSheet({ lesson, onClose }: { lesson: Arrangement; onClose: () => void }): ReactNode {
  const { data: devices = [], isLoading } = useApi('GET /device/findAll', {}, { meta: { quiet: true } });
  const isPaired = devices.length > 0;
  const isBuiltIn = lesson.classroom === 'BUILT_IN';
  return (
    <Sheet
      title={m.schedule_join()}
      onClose={onClose}
      bottom={
        <>
          <ButtonLink to="/pair" variant={isPaired || isLoading ? 'plain' : 'primary'}>
            {isPaired ? m.schedule_join_pair_another() : m.pair_title()}
          </ButtonLink>
          {/* Only a teacher's own link may ask for an app. */}
          {!isBuiltIn && (
            <ButtonLink to="/downloadClassroom" variant="plain">
              {m.schedule_download_classroom()}
            </ButtonLink>
          )}
        </>
      }
    >
      {/* It comes first, since a sheet grows upwards and so nothing moves when it arrives. */}
      {!isLoading && <WhereToGo devices={devices.map(({ name }) => name)} child={lesson.studentNickname} />}
      <CopyField label={m.learn_title()} text={`${location.origin}/learn`} href="/learn" />
      {isBuiltIn ? <BuiltInRoom lesson={lesson} /> : <OwnLink lesson={lesson} />}
    </Sheet>
  );
}

function WhereToGo({ devices, child }: { devices: string[]; child: string }): ReactNode {
  if (devices.length > 0) {
    const names = new Intl.ListFormat(currentLanguage()).format(devices);
    return <Callout tone="good">{m.schedule_join_paired({ devices: names, child })}</Callout>;
  }
  return (
    <div className={styles.summary}>
      <Art src={laptop} size={48} />
      <p>{m.schedule_join_how()}</p>
    </div>
  );
}

/** The links are paths, not the server's full URLs, so that they stay on the host where the parent is logged in. */
function BuiltInRoom({ lesson: { id, classroomUrl } }: { lesson: Arrangement }): ReactNode {
  return (
    <>
      {classroomUrl && <CopyField label={m.schedule_classroom_link()} text={classroomUrl} brief />}
      <Menu>
        <MenuAnchor href={`/learn/room/${id}`} icon={Video} label={m.schedule_join_here()} />
        <MenuAnchor href={`/learn/watch/${id}`} icon={Eye} label={m.schedule_join_watch()} />
      </Menu>
      <Note>{m.schedule_join_built_in({ minutes: OPENS_BEFORE_MINUTES, after: CLOSES_AFTER_MINUTES })}</Note>
    </>
  );
}

function OwnLink({ lesson: { classroomUrl, passcode } }: { lesson: Arrangement }): ReactNode {
  return (
    <>
      {classroomUrl ? (
        <CopyField label={m.schedule_classroom_link()} text={classroomUrl} href={classroomUrl} />
      ) : (
        <Note>{m.schedule_classroom_missing()}</Note>
      )}
      {passcode && <CopyField label={m.schedule_passcode()} text={passcode} />}
    </>
  );
}
