// Words for the console's fields and choices, where the server must say them: in the audit log and the report's CSV.
import type { ConsoleLanguage } from '../../../contract/enums.ts';
import { findText } from '../../platform/texts/messages.ts';

/** The order in which an audit entry lists its fields. */
export const FIELD_ORDER = `
  familyId parentId staffId id studentId enrollmentId meetingId arrangementId teacherId serieId courseId groupId
  cardId couponId rechargeId refundId partId timeOffId feedbackId helpId messageIds page name nickname email countryCode
  mobile phone locale zoneId gender birthday role active outcome cancelReason waive star recordings firstDate
  skills low middle high recommendedCourseId
  startTime lastDate endTime times timeSlots dayOfWeek index status booked seats kind from amount currency method families
  exchangeRate editedPrices
  payRateId adjustmentId month oneToOne group
  children enrollments lessons paidLessons giftLessons award removedLessons price discountPrice unit published
  recommended hot value days subject type major visible lessonDuration credits trial ready units removedLessonIds
  lessonId slideIds sampleIds missedLessonShare
  serieIds courseIds level country accent rate certified available classroom classroomUrl passcode videoUrl
  certificates avatar cover photo logo color companyName icpNumber
  view filters advisorId followUpDate advisor qrCode noticeHours horizonDays reminderHours pickHoldHours suspendHoldDays
  offerHoldHours maxLeaveDays maxWeeklyTimes trialsPerFamily homeworkDays listPrice checkoutMinutes scholarship scholarshipDays referralReward
  referralRewardDays wechatQrCode purpose templateId fields label source text
  announcementId audience to sendAt title
  startDateTime acceptCharge archived description introduction body reason note remark reference homework answer`
  .trim()
  .split(/\s+/);

/** A field with no message is spelled out: `firstLessonId` becomes "First lesson". */
export function nameField(key: string, language: ConsoleLanguage): string {
  const spelled = key.replace(/Id(s?)$/, '$1').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return findText(`field_${key}`, language) ?? spelled.charAt(0).toUpperCase() + spelled.slice(1);
}

/** A value with no message, such as a user's text, is returned unchanged. */
export function nameChoice(value: string, language: ConsoleLanguage): string {
  return findText(`choice_${value}`, language) ?? value;
}
