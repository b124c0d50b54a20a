import type { Generated } from 'kysely';
import type { Currency, NoticeKind, NoticeTopic } from '../../../../contract/enums.ts';

/** What a notice must remember because the tables will not. Instants are ISO 8601. */
export interface NoticeFacts {
  /** SUBSTITUTE: who will teach. */
  teacherId?: string;
  /** CANCELLATION */
  why?: 'TEACHER_AWAY' | 'SCHOOL_CLOSED' | 'SCHOOL';
  /** REFUND_PAID: what went back. */
  amounts?: { cents: number; currency: Currency }[];
  /** REFUND_DECLINED: all of its credit can be used again. */
  isThawed?: boolean;
  /** TIMETABLE, MOVE and CLOCK_CHANGE: the lesson's old start and its new. A booking or a cancellation has only one. */
  from?: string;
  to?: string;
  /** CLOCK_CHANGE: the parent's zone and the teacher's, in which it holds. */
  zones?: [string, string];
}

export interface NoticeTables {
  notices: {
    id: Generated<string>;
    parentId: string | null;
    teacherId: string | null;
    kind: NoticeKind;
    cause: string;
    enrollmentId: string | null;
    subjectId: string | null;
    happensAt: Date | null;
    facts: Generated<NoticeFacts>;
    createdAt: Date;
    readAt: Date | null;
    delivery: 'WAITING' | 'SENDING' | 'SENT' | 'SKIPPED' | 'FAILED';
    attempts: Generated<number>;
    dueAt: Date | null;
    failure: string | null;
    handledAt: Date | null;
  };
  mutedTopics: { parentId: string; topic: NoticeTopic };
  calendarFeeds: { secret: string; parentId: string | null; staffId: string | null };
}
