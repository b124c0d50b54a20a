import type { EndpointTable } from '../../endpoint.ts';
import { id } from '../../fields.ts';
import { arrangementEndpoints as lessons } from '../arrangements.ts';
import { catalogEndpoints as catalog } from '../catalog.ts';
import { enrollmentEndpoints as enrollments } from '../enrollments.ts';
import { leaveEndpoints as leaves } from '../leaves.ts';
import { moveEndpoints as moves } from '../moves.ts';
import { studentEndpoints as students } from '../students.ts';
import { teacherEndpoints as teachers } from '../teachers.ts';
import { rechargeEndpoints as recharges } from '../recharges.ts';
import { walletEndpoints as wallet } from '../wallet.ts';
import { forFamily } from './for-family.ts';

const addChild = students['POST /student'];
const editChild = students['PUT /student/updateInfo'];

/**
 * The calls of the parent's app that staff make for a family. They answer in the family's zone, and in the caller's
 * language.
 */
export const familyAppEndpoints = {
  'GET /console/family/student/findByParentId': forFamily(students['GET /student/findByParentId']),
  'POST /console/family/student': forFamily(
    { ...addChild, input: addChild.input.omit({ avatar: true }) },
    { audit: true },
  ),
  'PUT /console/family/student/updateInfo': forFamily(
    { ...editChild, input: editChild.input.partial().extend({ id }) },
    { audit: true },
  ),

  'GET /console/family/serie/findAllVisible': forFamily(catalog['GET /serie/findAllVisible']),
  'POST /console/family/teacher/detail/list': forFamily(teachers['POST /teacher/detail/list']),
  'GET /console/family/teachingTimeSlots/findByTeacherId': forFamily(
    teachers['GET /teachingTimeSlots/findByTeacherId'],
  ),
  'PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked': forFamily(
    teachers['PUT /teachingTimeSlots/timeSlot/toggleBooked'],
    { audit: true },
  ),

  'POST /console/family/enrollment/list': forFamily(enrollments['POST /enrollment/list']),
  'GET /console/family/enrollment/findEnrollByParentIdAndCourseId': forFamily(
    enrollments['GET /enrollment/findEnrollByParentIdAndCourseId'],
  ),
  'POST /console/family/enrollment': forFamily(enrollments['POST /enrollment'], { audit: true }),
  'PUT /console/family/enrollment/start': forFamily(enrollments['PUT /enrollment/start'], { audit: true }),
  'PUT /console/family/enrollment/suspend': forFamily(enrollments['PUT /enrollment/suspend'], { audit: true }),
  'PUT /console/family/enrollment/restart': forFamily(enrollments['PUT /enrollment/restart'], { audit: true }),
  'PUT /console/family/enrollment/rearrange': forFamily(enrollments['PUT /enrollment/rearrange'], { audit: true }),
  'PUT /console/family/enrollment/cancel': forFamily(enrollments['PUT /enrollment/cancel'], { audit: true }),
  'PUT /console/family/enrollment/recreate': forFamily(enrollments['PUT /enrollment/recreate'], { audit: true }),

  'POST /console/family/arrangement/list': forFamily(lessons['POST /arrangement/list']),
  'GET /console/family/arrangement/findOpenTimes': forFamily(moves['GET /arrangement/findOpenTimes']),
  'PUT /console/family/arrangement/move': forFamily(moves['PUT /arrangement/move'], { audit: true }),
  'POST /console/family/arrangement/extra': forFamily(moves['POST /arrangement/extra'], { audit: true }),
  'POST /console/family/arrangement/extra/preview': forFamily(moves['POST /arrangement/extra/preview']),
  'GET /console/family/leave/findUpcoming': forFamily(leaves['GET /leave/findUpcoming']),
  'GET /console/family/leave/preview': forFamily(leaves['GET /leave/preview']),
  'POST /console/family/leave': forFamily(leaves['POST /leave'], { audit: true }),
  'DELETE /console/family/leave/deleteById': forFamily(leaves['DELETE /leave/deleteById'], { audit: true }),

  'POST /console/family/enrollment/start/preview': forFamily(enrollments['POST /enrollment/start/preview']),
  'POST /console/family/enrollment/restart/preview': forFamily(enrollments['POST /enrollment/restart/preview']),
  'POST /console/family/enrollment/suspend/preview': forFamily(enrollments['POST /enrollment/suspend/preview']),
  'POST /console/family/enrollment/cancel/preview': forFamily(enrollments['POST /enrollment/cancel/preview']),
  'POST /console/family/enrollment/rearrange/preview': forFamily(enrollments['POST /enrollment/rearrange/preview']),
  'POST /console/family/enrollment/recreate/preview': forFamily(enrollments['POST /enrollment/recreate/preview']),
  'POST /console/family/teachingTimeSlots/timeSlot/toggleBooked/preview': forFamily(
    teachers['POST /teachingTimeSlots/timeSlot/toggleBooked/preview'],
  ),
  'POST /console/family/arrangement/move/preview': forFamily(moves['POST /arrangement/move/preview']),
  'POST /console/family/leave/deleteById/preview': forFamily(leaves['POST /leave/deleteById/preview']),

  'POST /console/family/recharge/list': forFamily(recharges['POST /recharge/list']),
  'GET /console/family/recharge/findPaybacks': forFamily(recharges['GET /recharge/findPaybacks']),
  'POST /console/family/acquiredCoupon/list': forFamily(wallet['POST /acquiredCoupon/list']),
} as const satisfies EndpointTable;
