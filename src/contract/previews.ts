/**
 * Each call that changes a timetable, with the call that previews it. Both take the same input. The change may also
 * take the preview's `planId`, and is then refused with PLAN_CHANGED and a fresh preview if its effect has changed.
 */
export const PREVIEWS = {
  'PUT /enrollment/start': 'POST /enrollment/start/preview',
  'PUT /enrollment/restart': 'POST /enrollment/restart/preview',
  'PUT /enrollment/suspend': 'POST /enrollment/suspend/preview',
  'PUT /enrollment/cancel': 'POST /enrollment/cancel/preview',
  'PUT /enrollment/rearrange': 'POST /enrollment/rearrange/preview',
  'PUT /enrollment/recreate': 'POST /enrollment/recreate/preview',
  'PUT /teachingTimeSlots/timeSlot/toggleBooked': 'POST /teachingTimeSlots/timeSlot/toggleBooked/preview',
  'PUT /arrangement/move': 'POST /arrangement/move/preview',
  'POST /arrangement/extra': 'POST /arrangement/extra/preview',
  'PUT /arrangement/cancel': 'POST /arrangement/cancel/preview',
  'POST /leave': 'GET /leave/preview',
  'DELETE /leave/deleteById': 'POST /leave/deleteById/preview',
  'POST /refund': 'GET /refund/quote',
  'PUT /parent/updateZoneId': 'POST /parent/updateZoneId/preview',

  'PUT /console/family/enrollment/start': 'POST /console/family/enrollment/start/preview',
  'PUT /console/family/enrollment/restart': 'POST /console/family/enrollment/restart/preview',
  'PUT /console/family/enrollment/suspend': 'POST /console/family/enrollment/suspend/preview',
  'PUT /console/family/enrollment/cancel': 'POST /console/family/enrollment/cancel/preview',
  'PUT /console/family/enrollment/rearrange': 'POST /console/family/enrollment/rearrange/preview',
  'PUT /console/family/enrollment/recreate': 'POST /console/family/enrollment/recreate/preview',
  'PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked':
    'POST /console/family/teachingTimeSlots/timeSlot/toggleBooked/preview',
  'PUT /console/family/arrangement/move': 'POST /console/family/arrangement/move/preview',
  'POST /console/family/arrangement/extra': 'POST /console/family/arrangement/extra/preview',
  'POST /console/family/leave': 'GET /console/family/leave/preview',
  'DELETE /console/family/leave/deleteById': 'POST /console/family/leave/deleteById/preview',
  'PUT /console/family/payment/void': 'POST /console/family/payment/void/preview',
  'PUT /console/family/claim/confirm': 'POST /console/family/claim/confirm/preview',
  'POST /console/family/adjustment': 'POST /console/family/adjustment/preview',
  'POST /console/family/group/move': 'POST /console/family/group/move/preview',
  'POST /console/group/change': 'POST /console/group/change/preview',
  'PUT /console/lesson/cancel': 'POST /console/lesson/cancel/preview',
  'PUT /console/lesson/correct': 'POST /console/lesson/correct/preview',
  'PUT /console/family': 'POST /console/family/preview',
  'POST /console/teacher/handover': 'POST /console/teacher/handover/preview',
  'POST /console/timeOff': 'POST /console/timeOff/preview',
  'DELETE /console/timeOff': 'POST /console/timeOff/remove/preview',
} as const;

export type PreviewedCall = keyof typeof PREVIEWS;
