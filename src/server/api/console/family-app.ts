import type { familyAppEndpoints } from '../../../contract/endpoints/console/family-app.ts';
import { DEFAULT_AVATAR } from '../../modules/students/avatars.ts';
import type { Handlers } from '../handler.ts';
import { readChild } from '../whole-records.ts';
import { arrangementHandlers as lessons } from '../parent/arrangements.ts';
import { catalogHandlers as catalog } from '../parent/catalog.ts';
import { enrollmentHandlers as enrollments } from '../parent/enrollments.ts';
import { leaveHandlers as leaves } from '../parent/leaves.ts';
import { moveHandlers as moves } from '../parent/moves.ts';
import { studentHandlers as students } from '../parent/students.ts';
import { teacherHandlers as teachers } from '../parent/teachers.ts';
import { rechargeHandlers as recharges } from '../parent/recharges.ts';
import { walletHandlers as wallet } from '../parent/wallet.ts';
import { asFamily, changingFamily } from './as-family.ts';

export const familyAppHandlers: Handlers<typeof familyAppEndpoints> = {
  'GET /console/family/student/findByParentId': asFamily(students['GET /student/findByParentId']),
  'POST /console/family/student': (ctx, child) =>
    changingFamily(students['POST /student'])(ctx, { ...child, avatar: DEFAULT_AVATAR }),
  'PUT /console/family/student/updateInfo': async (ctx, changes) =>
    changingFamily(students['PUT /student/updateInfo'])(ctx, { ...(await readChild(ctx, changes)), ...changes }),

  'GET /console/family/serie/findAllVisible': asFamily(catalog['GET /serie/findAllVisible']),
  'POST /console/family/teacher/detail/list': asFamily(teachers['POST /teacher/detail/list']),
  'GET /console/family/teachingTimeSlots/findByTeacherId': asFamily(teachers['GET /teachingTimeSlots/findByTeacherId']),
  'PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked': changingFamily(
    teachers['PUT /teachingTimeSlots/timeSlot/toggleBooked'],
  ),

  'POST /console/family/enrollment/list': asFamily(enrollments['POST /enrollment/list']),
  'GET /console/family/enrollment/findEnrollByParentIdAndCourseId': asFamily(
    enrollments['GET /enrollment/findEnrollByParentIdAndCourseId'],
  ),
  'POST /console/family/enrollment': changingFamily(enrollments['POST /enrollment']),
  'PUT /console/family/enrollment/start': changingFamily(enrollments['PUT /enrollment/start']),
  'PUT /console/family/enrollment/suspend': changingFamily(enrollments['PUT /enrollment/suspend']),
  'PUT /console/family/enrollment/restart': changingFamily(enrollments['PUT /enrollment/restart']),
  'PUT /console/family/enrollment/rearrange': changingFamily(enrollments['PUT /enrollment/rearrange']),
  'PUT /console/family/enrollment/cancel': changingFamily(enrollments['PUT /enrollment/cancel']),
  'PUT /console/family/enrollment/recreate': changingFamily(enrollments['PUT /enrollment/recreate']),

  'POST /console/family/arrangement/list': asFamily(lessons['POST /arrangement/list']),
  'GET /console/family/arrangement/findOpenTimes': asFamily(moves['GET /arrangement/findOpenTimes']),
  'PUT /console/family/arrangement/move': changingFamily(moves['PUT /arrangement/move']),
  'POST /console/family/arrangement/extra': changingFamily(moves['POST /arrangement/extra']),
  'POST /console/family/arrangement/extra/preview': asFamily(moves['POST /arrangement/extra/preview']),
  'GET /console/family/leave/findUpcoming': asFamily(leaves['GET /leave/findUpcoming']),
  'GET /console/family/leave/preview': asFamily(leaves['GET /leave/preview']),
  'POST /console/family/leave': changingFamily(leaves['POST /leave']),
  'DELETE /console/family/leave/deleteById': changingFamily(leaves['DELETE /leave/deleteById']),

  'POST /console/family/enrollment/start/preview': asFamily(enrollments['POST /enrollment/start/preview']),
  'POST /console/family/enrollment/restart/preview': asFamily(enrollments['POST /enrollment/restart/preview']),
  'POST /console/family/enrollment/suspend/preview': asFamily(enrollments['POST /enrollment/suspend/preview']),
  'POST /console/family/enrollment/cancel/preview': asFamily(enrollments['POST /enrollment/cancel/preview']),
  'POST /console/family/enrollment/rearrange/preview': asFamily(enrollments['POST /enrollment/rearrange/preview']),
  'POST /console/family/enrollment/recreate/preview': asFamily(enrollments['POST /enrollment/recreate/preview']),
  'POST /console/family/teachingTimeSlots/timeSlot/toggleBooked/preview': asFamily(
    teachers['POST /teachingTimeSlots/timeSlot/toggleBooked/preview'],
  ),
  'POST /console/family/arrangement/move/preview': asFamily(moves['POST /arrangement/move/preview']),
  'POST /console/family/leave/deleteById/preview': asFamily(leaves['POST /leave/deleteById/preview']),

  'POST /console/family/recharge/list': asFamily(recharges['POST /recharge/list']),
  'GET /console/family/recharge/findPaybacks': asFamily(recharges['GET /recharge/findPaybacks']),
  'POST /console/family/acquiredCoupon/list': asFamily(wallet['POST /acquiredCoupon/list']),
};
