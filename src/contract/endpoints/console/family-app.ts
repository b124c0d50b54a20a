import type { EndpointTable } from '../../endpoint.ts';
import { arrangementEndpoints as lessons } from '../arrangements.ts';
import { catalogEndpoints as catalog } from '../catalog.ts';
import { enrollmentEndpoints as enrollments } from '../enrollments.ts';
import { leaveEndpoints as leaves } from '../leaves.ts';
import { moveEndpoints as moves } from '../moves.ts';
import { studentEndpoints as students } from '../students.ts';
import { teacherEndpoints as teachers } from '../teachers.ts';
import { walletEndpoints as wallet } from '../wallet.ts';
import { forFamily } from './for-family.ts';

const addChild = students['POST /student'];

/** The calls of the parent's app that staff make for her. They answer in her zone, and in the asker's language. */
export const familyAppEndpoints = {
  'GET /console/family/student/findByParentId': forFamily(students['GET /student/findByParentId']),
  'POST /console/family/student': forFamily(
    { ...addChild, input: addChild.input.omit({ avatar: true }) },
    { en: 'Added a child', 'zh-CN': '添加了孩子' },
  ),
  'PUT /console/family/student/updateInfo': forFamily(students['PUT /student/updateInfo'], {
    en: "Changed a child's details",
    'zh-CN': '修改了孩子的资料',
  }),

  'GET /console/family/serie/findAllVisible': forFamily(catalog['GET /serie/findAllVisible']),
  'POST /console/family/teacher/detail/list': forFamily(teachers['POST /teacher/detail/list']),
  'GET /console/family/teachingTimeSlots/findByTeacherId': forFamily(
    teachers['GET /teachingTimeSlots/findByTeacherId'],
  ),
  'PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked': forFamily(
    teachers['PUT /teachingTimeSlots/timeSlot/toggleBooked'],
    { en: "Changed a child's weekly times", 'zh-CN': '修改了孩子的每周上课时间' },
  ),

  'POST /console/family/enrollment/list': forFamily(enrollments['POST /enrollment/list']),
  'POST /console/family/enrollment': forFamily(enrollments['POST /enrollment'], {
    en: 'Enrolled a child',
    'zh-CN': '为孩子报了名',
  }),
  'PUT /console/family/enrollment/start': forFamily(enrollments['PUT /enrollment/start'], {
    en: 'Started an enrollment',
    'zh-CN': '为孩子开了课',
  }),
  'PUT /console/family/enrollment/suspend': forFamily(enrollments['PUT /enrollment/suspend'], {
    en: 'Suspended an enrollment',
    'zh-CN': '暂停了孩子的课程',
  }),
  'PUT /console/family/enrollment/restart': forFamily(enrollments['PUT /enrollment/restart'], {
    en: 'Restarted an enrollment',
    'zh-CN': '恢复了孩子的课程',
  }),
  'PUT /console/family/enrollment/rearrange': forFamily(enrollments['PUT /enrollment/rearrange'], {
    en: "Released an enrollment's times",
    'zh-CN': '释放了上课时间，以便重新排课',
  }),
  'PUT /console/family/enrollment/cancel': forFamily(enrollments['PUT /enrollment/cancel'], {
    en: 'Cancelled an enrollment',
    'zh-CN': '取消了孩子的报名',
  }),
  'PUT /console/family/enrollment/recreate': forFamily(enrollments['PUT /enrollment/recreate'], {
    en: 'Reopened an enrollment',
    'zh-CN': '为孩子重新报了名',
  }),

  'POST /console/family/arrangement/list': forFamily(lessons['POST /arrangement/list']),
  'GET /console/family/arrangement/findOpenTimes': forFamily(moves['GET /arrangement/findOpenTimes']),
  'PUT /console/family/arrangement/move': forFamily(moves['PUT /arrangement/move'], {
    en: 'Moved a lesson, or booked a make-up',
    'zh-CN': '调了课或安排了补课',
  }),
  'GET /console/family/leave/findUpcoming': forFamily(leaves['GET /leave/findUpcoming']),
  'GET /console/family/leave/preview': forFamily(leaves['GET /leave/preview']),
  'POST /console/family/leave': forFamily(leaves['POST /leave'], { en: 'Added leave', 'zh-CN': '为孩子请了假' }),
  'DELETE /console/family/leave/deleteById': forFamily(leaves['DELETE /leave/deleteById'], {
    en: 'Undid leave',
    'zh-CN': '撤销了孩子的请假',
  }),

  'POST /console/family/recharge/list': forFamily(wallet['POST /recharge/list']),
  'POST /console/family/acquiredCoupon/list': forFamily(wallet['POST /acquiredCoupon/list']),
} as const satisfies EndpointTable;
