import type { Generated } from 'kysely';
import type { InkColor, Role } from '../../../../contract/classroom/protocol.ts';

export interface ClassroomTables {
  rooms: { meetingId: string; page: string; admitted: string | null };
  roomPupils: { arrangementId: string; stars: number; pen: boolean; muted: boolean };
  roomMarks: {
    meetingId: string;
    id: string;
    /** Later marks are drawn over earlier ones. */
    position: number;
    /** `BLANK_PAGE`, or a slide's id. */
    page: string;
    arrangementId: string | null;
    color: InkColor;
    points: number[];
    words: string | null;
  };
  roomVisits: {
    id: string;
    meetingId: string;
    role: Role;
    /** A teacher's visit has `teacherId`, a pupil's `arrangementId`, and a watcher's `parentId` or `staffId`. */
    teacherId: string | null;
    arrangementId: string | null;
    parentId: string | null;
    staffId: string | null;
    enteredAt: Date;
    /** Renewed every 15 seconds during the visit. */
    lastSeenAt: Date;
    hasLeft: boolean;
  };
  roomHelp: {
    id: Generated<string>;
    meetingId: string;
    arrangementId: string | null;
    askedAt: Date;
    handledAt: Date | null;
  };
  teacherRooms: { teacherId: string; meetingId: string };
}
