import type { z } from 'zod';
import { accountEndpoints } from './endpoints/accounts.ts';
import { arrangementEndpoints } from './endpoints/arrangements.ts';
import { wechatEndpoints } from './endpoints/wechat.ts';
import { catalogEndpoints } from './endpoints/catalog.ts';
import { consoleEndpoints } from './endpoints/console/index.ts';
import { classroomEndpoints } from './endpoints/classroom.ts';
import { demoEndpoints } from './endpoints/demo.ts';
import { directPaymentEndpoints } from './endpoints/direct-payment.ts';
import { deviceEndpoints } from './endpoints/devices.ts';
import { enrollmentEndpoints } from './endpoints/enrollments.ts';
import { familyDataEndpoints } from './endpoints/family-data.ts';
import { familyHomeEndpoints } from './endpoints/family-home.ts';
import { homeEndpoints } from './endpoints/home.ts';
import { homeworkEndpoints } from './endpoints/homework.ts';
import { noticeEndpoints } from './endpoints/notices.ts';
import { learnEndpoints } from './endpoints/learn.ts';
import { leaveEndpoints } from './endpoints/leaves.ts';
import { lessonReportEndpoints } from './endpoints/lesson-reports.ts';
import { moveEndpoints } from './endpoints/moves.ts';
import { rechargeEndpoints } from './endpoints/recharges.ts';
import { refundEndpoints } from './endpoints/refunds.ts';
import { schoolEndpoints } from './endpoints/school.ts';
import { slideEndpoints } from './endpoints/slides.ts';
import { studentEndpoints } from './endpoints/students.ts';
import { teacherEndpoints } from './endpoints/teachers.ts';
import { waitlistEndpoints } from './endpoints/waitlists.ts';
import { walletEndpoints } from './endpoints/wallet.ts';
import { weChatPayEndpoints } from './endpoints/wechat-pay.ts';

/** Every call under `/api`. Routes, validation, the client's types, OpenAPI and the access test all derive from it. */
export const ENDPOINTS = {
  ...schoolEndpoints,
  ...homeEndpoints,
  ...familyHomeEndpoints,
  ...accountEndpoints,
  ...deviceEndpoints,
  ...wechatEndpoints,
  ...studentEndpoints,
  ...catalogEndpoints,
  ...slideEndpoints,
  ...enrollmentEndpoints,
  ...teacherEndpoints,
  ...waitlistEndpoints,
  ...arrangementEndpoints,
  ...classroomEndpoints,
  ...moveEndpoints,
  ...lessonReportEndpoints,
  ...homeworkEndpoints,
  ...leaveEndpoints,
  ...rechargeEndpoints,
  ...learnEndpoints,
  ...walletEndpoints,
  ...weChatPayEndpoints,
  ...refundEndpoints,
  ...directPaymentEndpoints,
  ...familyDataEndpoints,
  ...noticeEndpoints,
  ...consoleEndpoints,
  ...demoEndpoints,
} as const;

export type Endpoints = typeof ENDPOINTS;
export type Call = keyof Endpoints;

/** What a caller sends. */
export type Input<C extends Call> = z.input<Endpoints[C]['input']>;
/** What a caller sent, once validated. */
export type Parsed<C extends Call> = z.output<Endpoints[C]['input']>;
export type Output<C extends Call> = z.output<Endpoints[C]['output']>;

export type * from './endpoints/accounts.ts';
export type * from './endpoints/arrangements.ts';
export type * from './endpoints/brand.ts';
export type * from './endpoints/catalog.ts';
export type * from './endpoints/console/index.ts';
export type * from './endpoints/demo.ts';
export type * from './endpoints/direct-payment.ts';
export type * from './endpoints/devices.ts';
export type * from './endpoints/enrollments.ts';
export type * from './endpoints/family-data.ts';
export type * from './endpoints/family-home.ts';
export type * from './endpoints/home.ts';
export type * from './endpoints/homework.ts';
export type * from './endpoints/notices.ts';
export type * from './endpoints/learn.ts';
export type * from './endpoints/leaves.ts';
export type * from './endpoints/lesson-reports.ts';
export type * from './endpoints/preview.ts';
export type * from './endpoints/recharges.ts';
export type * from './endpoints/refunds.ts';
export type * from './endpoints/school.ts';
export type * from './endpoints/slides.ts';
export type * from './endpoints/students.ts';
export type * from './endpoints/teachers.ts';
export type * from './endpoints/waitlists.ts';
export type * from './endpoints/wallet.ts';
export type * from './endpoints/wechat-pay.ts';
