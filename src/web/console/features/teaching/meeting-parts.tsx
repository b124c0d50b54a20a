import { Avatar, Badge, Button, Group, Text } from '@mantine/core';
import { Eye, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Meeting, Pupil } from '../../../../contract/api.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { formatMonthDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useMe } from '../../ui/me.ts';
import { RoomButton } from '../../ui/room-button.tsx';
import { TextLink } from '../../ui/text-link.tsx';

export function CourseLine({ meeting }: { meeting: Meeting }): ReactNode {
  const { course, lesson, isTrial, isGroup } = meeting;
  return (
    <Text size="sm" c="dimmed">
      {[isTrial && m.teaching_trial(), isGroup && m.course_type_group(), course, lesson].filter(Boolean).join(' · ')}
    </Text>
  );
}

export function PupilHeading({ pupil }: { pupil: Pupil }): ReactNode {
  const { avatar, nickname, card, family, status, cancelReason, star } = pupil;
  return (
    <Group gap="xs">
      <Avatar src={avatar} alt="" size={32} />
      <Text fw={600}>{card ? <TextLink to={`/pupils/${card.studentId}`}>{nickname}</TextLink> : nickname}</Text>
      {status === 'BOOKED' && card && card.noteCount > 0 && (
        <Badge>{m.pupils_note_count({ count: card.noteCount })}</Badge>
      )}
      {family && (
        <Text size="sm">
          <TextLink to={`/families/${family.id}`}>{family.name}</TextLink>
        </Text>
      )}
      {cancelReason && <Badge color="gray">{CANCEL_REASON_LABELS[cancelReason]()}</Badge>}
      {star && (
        <Text c="var(--star)" role="img" aria-label={m.teaching_stars_of_five({ count: star })}>
          {'★'.repeat(star)}
        </Text>
      )}
    </Group>
  );
}

export function LastComment({ pupil: { lastComment } }: { pupil: Pupil }): ReactNode {
  return (
    lastComment && (
      <Text size="sm" bg="var(--page)" p="xs" bdrs="md" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
        <Text span inherit c="dimmed" display="block">
          {m.teaching_last_comment({ teacher: lastComment.teacher, date: formatMonthDay(lastComment.date) })}
        </Text>
        {lastComment.remark}
      </Text>
    )
  );
}

/** What the built-in room can tell whoever fills in the form. */
export function FromTheRoom({ pupil: { status, nickname, seemsAbsent, roomStars } }: { pupil: Pupil }): ReactNode {
  if (status === 'BOOKED' && seemsAbsent) return <Text size="sm">{m.room_seems_absent({ child: nickname })}</Text>;
  return roomStars > 0 && <Text size="sm">{m.room_stars({ count: roomStars })}</Text>;
}

export function Classroom({ meeting }: { meeting: Meeting }): ReactNode {
  return meeting.classroom === 'BUILT_IN' ? <BuiltInRoom meeting={meeting} /> : <OwnLink meeting={meeting} />;
}

/** Only its teacher enters. Other staff may watch while it is open. */
function BuiltInRoom({ meeting: { state, teacherId, classroomUrl, watchUrl } }: { meeting: Meeting }): ReactNode {
  if (useMe().teacherId !== teacherId) {
    return (
      watchUrl && (
        <Group>
          <RoomButton url={watchUrl} variant="light" leftSection={<Eye size={16} aria-hidden />}>
            {m.room_watch()}
          </RoomButton>
        </Group>
      )
    );
  }
  const isOpen = watchUrl !== null;
  return (
    classroomUrl &&
    (isOpen || state === 'COMING') && (
      <Group>
        <RoomButton
          url={classroomUrl}
          variant={isOpen ? 'filled' : 'light'}
          leftSection={<Video size={16} aria-hidden />}
        >
          {m.teaching_classroom()}
        </RoomButton>
      </Group>
    )
  );
}

function OwnLink({ meeting: { state, classroomUrl, passcode } }: { meeting: Meeting }): ReactNode {
  if (state !== 'COMING' && state !== 'UNDER_WAY') return null;
  if (!classroomUrl) {
    return (
      <Text size="sm" c="orange">
        {m.teaching_no_classroom()}
      </Text>
    );
  }
  return (
    <Group gap="xs">
      <Button
        component="a"
        href={classroomUrl}
        target="_blank"
        rel="noreferrer"
        variant={state === 'UNDER_WAY' ? 'filled' : 'light'}
        px="sm"
        leftSection={<Video size={16} aria-hidden />}
      >
        {m.teaching_classroom()}
      </Button>
      {passcode && (
        <Text size="xs" c="dimmed" lh={1.2}>
          {m.teaching_passcode()}
          <Text span display="block" size="sm" fw={600} lh={1.2} style={{ userSelect: 'all' }}>
            {passcode}
          </Text>
        </Text>
      )}
    </Group>
  );
}
