import { expect } from 'vitest';
import { ENDPOINTS, type Call } from '../../src/contract/api.ts';
import { ERROR_STATUS, isErrorCode, type ErrorCode } from '../../src/contract/error-codes.ts';
import type { Client } from './client.ts';
import { withValue, type Field } from './sample-inputs.ts';

type Input = Record<string, unknown>;
type Outcome = ErrorCode | 'served';

/**
 * The answer to a hostile value that the contract's schema lets through, by "call field" or else by field. Without a
 * row, an id is NOT_FOUND, and a list's filter or any other field is served.
 */
const PAST_THE_SCHEMA: Record<string, Outcome> = {
  zoneId: 'UNKNOWN_ZONE',
  birthday: 'BIRTHDAY_OUT_OF_RANGE',
  mobile: 'INVALID_MOBILE',
  studentIds: 'NOT_FOUND',
  requestId: 'served',
  acquiredCouponId: 'COUPON_UNUSABLE',
  'POST /console/teacher/payRate planId': 'PAY_CHANGED',

  'GET /school/info zoneId': 'served',
  'GET /enrollment/findByStudentIdAndCourseId courseId': 'served',
  'GET /enrollment/existsByStudentIdAndCourseId courseId': 'served',
  'POST /teacher/detail/list enrollmentId': 'NOT_FOUND',
  'POST /parent/auth/refresh refreshToken': 'UNAUTHENTICATED',
  'POST /console/auth/link token': 'LINK_EXPIRED',
  'POST /notice/unsubscribe key': 'NOT_FOUND',
  'PUT /student/updateAvatar avatar': 'UNKNOWN_AVATAR',
  'POST /student avatar': 'UNKNOWN_AVATAR',

  // The sample's change is already made, and a change that is sent again is served whatever its plan.
  'PUT /parent/updateZoneId planId': 'served',
  'PUT /enrollment/rearrange planId': 'served',
  'POST /leave planId': 'served',
  'POST /console/family/leave planId': 'served',
  'POST /console/timeOff planId': 'served',
  'PUT /console/family planId': 'served',
  'PUT /console/lesson/correct planId': 'served',

  // The value is harmless, and the rest of the sample is refused.
  'POST /parent/auth/email-otp promoteCode': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/email-otp locale': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/email-otp zoneId': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/mobile-otp region': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/mobile-otp promoteCode': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/mobile-otp locale': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/mobile-otp zoneId': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/email-otp wechatTicket': 'WRONG_LOGIN_CODE',
  'POST /parent/auth/mobile-otp wechatTicket': 'WRONG_LOGIN_CODE',
  'POST /arrangement/extra requestId': 'COURSE_NOT_RUNNING',
  'POST /arrangement/extra/preview requestId': 'COURSE_NOT_RUNNING',
  'POST /device/pair pairingCode': 'WRONG_PAIRING_CODE',
  'POST /device/pair name': 'WRONG_PAIRING_CODE',
  'POST /recharge/wechatPay/order code': 'NOT_FOUND',
  'PUT /parent/updateMobile region': 'WRONG_CODE',
  'PUT /arrangement/review feedback': 'ALREADY_REVIEWED',
  'POST /parent/deleteAccount forfeitedLessons': 'DELETE_CREDIT_REFUNDABLE',
  'POST /console/group firstDate': 'NOT_A_GROUP_COURSE',
  'POST /console/teacher/handover firstDate': 'NOT_FOUND',
  'POST /console/teacher/handover/preview firstDate': 'NOT_FOUND',
  'POST /console/staff name': 'TEACHER_HAS_LOGIN',
  'PUT /console/staff name': 'NOT_FOUND',
  'PUT /console/family/note text': 'NOT_FOUND',
  'PUT /console/advisor phone': 'NOT_FOUND',
  'PUT /console/family/payment/void reason': 'NOT_A_STAFF_RECHARGE',
  'PUT /console/family/claim/decline reason': 'NOT_A_DIRECT_PAYMENT',
  'PUT /console/refund/decline reason': 'REFUND_WITHDRAWN',
  'PUT /console/refund/recordPaid note': 'NOT_FOUND',
  'PUT /console/refund/recordPaid reference': 'NOT_FOUND',
};

/** Sends each value in the field, in a new sample each time, and holds its answer to one status and code. */
export async function expectExactAnswers(
  client: Client,
  call: Call,
  field: Field,
  values: unknown[],
  sample: () => Input,
) {
  const answers = [];
  for (const value of values) {
    const input = withValue(sample(), field, value);
    answers.push({ value, input, ...(await client.send(call, input)) });
  }
  const otherwise = await pastTheSchema(call, field, async () => (await client.send(call, sample())).code);

  for (const { value, input, status, code = 'served' } of answers) {
    const expected = refusalBySchema(call, input) ?? otherwise;
    expect
      .soft({ status, code }, `'${call} ${field.kind}' = ${JSON.stringify(value).slice(0, 20)}`)
      .toEqual({ status: expected === 'served' ? 200 : ERROR_STATUS[expected], code: expected });
  }
}

async function pastTheSchema(call: Call, { kind, path }: Field, refusalOfSample: () => Promise<ErrorCode | undefined>) {
  const row = PAST_THE_SCHEMA[`${call} ${kind}`] ?? PAST_THE_SCHEMA[kind];
  if (row) return row;
  // A change that would be refused anyway has no plan to compare.
  if (kind === 'planId') return (await refusalOfSample()) ?? 'PLAN_CHANGED';
  return kind.endsWith('Id') && path[0] !== 'filters' ? 'NOT_FOUND' : 'served';
}

function refusalBySchema(call: Call, input: Input): ErrorCode | undefined {
  const isQuery = /^(GET|DELETE)/.test(call) || 'upload' in ENDPOINTS[call];
  const issue = ENDPOINTS[call].input.safeParse(isQuery ? asQuery(input) : input).error?.issues[0];
  return issue && (isErrorCode(issue.message) ? issue.message : 'MALFORMED');
}

/** A query carries only well-formed text. */
function asQuery(input: Input) {
  return Object.fromEntries(new URLSearchParams(input as Record<string, string>));
}
