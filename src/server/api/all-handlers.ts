import type { Endpoints } from '../../contract/api.ts';
import { consoleHandlers } from './console/index.ts';
import { demoHandlers } from './demo/demo.ts';
import type { Handlers } from './handler.ts';
import { homeworkHandlers } from './learner/homework.ts';
import { learnHandlers } from './learner/learn.ts';
import { accountHandlers } from './parent/accounts.ts';
import { arrangementHandlers } from './parent/arrangements.ts';
import { wechatHandlers } from './parent/wechat.ts';
import { catalogHandlers } from './parent/catalog.ts';
import { classroomHandlers } from './parent/classroom.ts';
import { deviceHandlers } from './parent/devices.ts';
import { directPaymentHandlers } from './parent/direct-payment.ts';
import { enrollmentHandlers } from './parent/enrollments.ts';
import { familyDataHandlers } from './parent/family-data.ts';
import { familyHomeHandlers } from './parent/family-home.ts';
import { homeHandlers } from './parent/home.ts';
import { leaveHandlers } from './parent/leaves.ts';
import { lessonReportHandlers } from './parent/lesson-reports.ts';
import { moveHandlers } from './parent/moves.ts';
import { noticeHandlers } from './parent/notices.ts';
import { rechargeHandlers } from './parent/recharges.ts';
import { refundHandlers } from './parent/refunds.ts';
import { schoolHandlers } from './parent/school.ts';
import { slideHandlers } from './parent/slides.ts';
import { studentHandlers } from './parent/students.ts';
import { teacherHandlers } from './parent/teachers.ts';
import { waitlistHandlers } from './parent/waitlists.ts';
import { walletHandlers } from './parent/wallet.ts';
import { weChatPayHandlers } from './parent/wechat-pay.ts';

export const HANDLERS: Handlers<Endpoints> = {
  ...schoolHandlers,
  ...homeHandlers,
  ...familyHomeHandlers,
  ...accountHandlers,
  ...deviceHandlers,
  ...wechatHandlers,
  ...studentHandlers,
  ...catalogHandlers,
  ...slideHandlers,
  ...enrollmentHandlers,
  ...teacherHandlers,
  ...waitlistHandlers,
  ...arrangementHandlers,
  ...classroomHandlers,
  ...moveHandlers,
  ...lessonReportHandlers,
  ...homeworkHandlers,
  ...leaveHandlers,
  ...rechargeHandlers,
  ...learnHandlers,
  ...walletHandlers,
  ...weChatPayHandlers,
  ...refundHandlers,
  ...directPaymentHandlers,
  ...familyDataHandlers,
  ...noticeHandlers,
  ...consoleHandlers,
  ...demoHandlers,
};
