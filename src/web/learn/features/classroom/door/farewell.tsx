import type { ReactNode } from 'react';
import laptop from '../../../../../../assets/art/laptop.svg';
import lock from '../../../../../../assets/art/locked-with-key.svg';
import magnifier from '../../../../../../assets/art/magnifying-glass-tilted-left.svg';
import antenna from '../../../../../../assets/art/satellite-antenna.svg';
import calendar from '../../../../../../assets/art/spiral-calendar.svg';
import wave from '../../../../../../assets/art/waving-hand.svg';
import type { ByeReason, OwnLink } from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import { Button, ButtonAnchor, ButtonLink } from '../../../ui/button.tsx';
import { Page } from '../../../ui/page.tsx';
import { Empty } from '../../../ui/states.tsx';
import { NextLesson } from '../next-lesson.tsx';
import { OwnLinkButton } from '../own-link.tsx';
import { Stars } from '../room/stars.tsx';
import type { Pass } from '../session/passes.ts';
import type { RoomState } from '../session/session.ts';
import styles from './door.module.css';

export interface Ending {
  reason: ByeReason | 'LEFT';
  ownLink?: OwnLink | null;
  /** The room's last state. Absent if the user never entered. */
  room?: RoomState | null;
}

/** NOT_OPEN is left out because it shows the door, not a farewell. */
export type Reason = Exclude<Ending['reason'], 'NOT_OPEN'>;

/** `again` labels a button that tries to enter once more. */
const WORDS: Record<Reason, { art: string; title: () => string; text: () => string; again?: () => string }> = {
  LEFT: { art: wave, title: m.classroom_left, text: m.classroom_left_text, again: m.classroom_go_back },
  CLOSED: { art: wave, title: m.classroom_closed, text: m.classroom_closed_text },
  CANCELED: { art: calendar, title: m.classroom_canceled, text: m.classroom_canceled_text },
  SUBSTITUTED: { art: calendar, title: m.classroom_substituted, text: m.classroom_substituted_text },
  UNAUTHENTICATED: { art: lock, title: m.classroom_logged_out, text: m.classroom_logged_out_text },
  NOT_FOUND: { art: magnifier, title: m.classroom_not_found, text: m.classroom_not_found_text },
  OWN_LINK: { art: laptop, title: m.classroom_own_link, text: m.classroom_own_link_text },
  REPLACED: {
    art: laptop,
    title: m.classroom_replaced,
    text: m.classroom_replaced_text,
    again: m.classroom_use_this_device,
  },
  OTHER_ROOM: {
    art: laptop,
    title: m.classroom_other_room,
    text: m.classroom_other_room_text,
    again: m.classroom_go_back,
  },
  WATCHER_PRESENT: {
    art: lock,
    title: m.classroom_watcher_present,
    text: m.classroom_watcher_present_text,
    again: m.retry,
  },
  NOT_ADMITTED: { art: lock, title: m.classroom_not_admitted, text: m.classroom_not_admitted_text },
  MALFORMED: { art: antenna, title: m.classroom_broken, text: m.classroom_broken_text, again: m.classroom_go_back },
  FLOODING: { art: antenna, title: m.classroom_broken, text: m.classroom_flooding_text, again: m.classroom_go_back },
};

interface Props {
  ending: Ending & { reason: Reason };
  pass: Pass;
  onReturn: () => void;
}

/** Says why the user is out of the room, and offers where to go next. */
export function Farewell({ ending: { reason, ownLink, room }, pass, onReturn }: Props): ReactNode {
  const { art, title, text, again } = WORDS[reason];
  const isDone = reason === 'LEFT' || reason === 'CLOSED';
  const stars = room?.roster.pupils.find(({ person }) => person === room.roster.you.person)?.stars ?? 0;
  const isUnpaired = reason === 'UNAUTHENTICATED' && pass.role === 'PUPIL';

  return (
    <Page>
      <Empty
        art={art}
        title={isUnpaired ? m.classroom_unpaired() : title()}
        text={isUnpaired ? m.classroom_unpaired_text() : text()}
      >
        {isDone && stars > 0 && <Stars count={stars} />}
        <div className={styles.ways}>
          {ownLink && <OwnLinkButton link={ownLink} />}
          {again && <Button onClick={onReturn}>{again()}</Button>}
          {isDone && room && pass.role === 'TEACHER' && (
            <ButtonAnchor variant="tint" href={`/console/meetings/${room.lesson.meetingId}`}>
              {m.classroom_write_report()}
            </ButtonAnchor>
          )}
          <WayOut pass={pass} isLoggedOut={reason === 'UNAUTHENTICATED'} />
        </div>
        {isDone && room?.lesson.next && <NextLesson next={room.lesson.next} clockOffset={room.clockOffset} />}
      </Empty>
    </Page>
  );
}

function WayOut({ pass, isLoggedOut }: { pass: Pass; isLoggedOut: boolean }): ReactNode {
  if (pass.role === 'PUPIL')
    return (
      <ButtonLink variant="tint" to="/">
        {m.go_home()}
      </ButtonLink>
    );
  const [href, label] =
    pass.holder === 'STAFF' ? ['/console', m.classroom_to_console] : ['/schedule', m.classroom_to_schedule];
  return (
    <ButtonAnchor variant="tint" href={href}>
      {isLoggedOut ? m.log_in() : label()}
    </ButtonAnchor>
  );
}
