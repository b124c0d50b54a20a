import { translated as t } from '../../platform/texts/localized.ts';

export const SENTENCES = {
  reminder: t(
    '{child} has {course} with {teacher} on {when}.',
    '{child} 的「{course}」将于 {when} 上课，老师是 {teacher}。',
    '{child} 的「{course}」將於 {when} 上課，老師是 {teacher}。',
  ),
  comment: t(
    '{teacher} gave {child} {stars} for {course} on {day}.',
    '{teacher} 为 {child} 在 {day} 的「{course}」打了 {stars}。',
    '{teacher} 給 {child} 在 {day} 的「{course}」打了 {stars}。',
  ),
  quote: t('“{words}”', '“{words}”', '「{words}」'),
  cancelled: t(
    '{child}’s {course} on {when} is cancelled.',
    '{child} 原定 {when} 的「{course}」已取消。',
    '{child} 原訂 {when} 的「{course}」已取消。',
  ),
  TEACHER_AWAY: t('The teacher is away.', '老师无法上课。', '老師無法上課。'),
  SCHOOL_CLOSED: t('The school is closed.', '学校停课。', '學校停課。'),
  SCHOOL: t('The school cancelled it.', '本次由学校取消。', '本次由學校取消。'),
  charged: t('The lesson is charged.', '本节课照常扣课时。', '這堂課照常扣堂數。'),
  free: t('You are not charged.', '本节课不扣课时。', '這堂課不扣堂數。'),
  restored: t(
    '{child}’s {course} on {when} will take place after all.',
    '{child} 在 {when} 的「{course}」恢复上课。',
    '{child} 在 {when} 的「{course}」恢復上課。',
  ),
  substitute: t(
    '{teacher} will teach {child}’s {course} on {when}. Join from the lesson’s page, as the classroom may differ.',
    '{child} 在 {when} 的「{course}」改由 {teacher} 代课。教室可能不同，请从课程页面进入。',
    '{child} 在 {when} 的「{course}」改由 {teacher} 代課。教室可能不同，請從課程頁面進入。',
  ),
  moved: t(
    '{child}’s {course} has moved from {from} to {to}.',
    '{child} 的「{course}」已从 {from} 改到 {to}。',
    '{child} 的「{course}」已從 {from} 改到 {to}。',
  ),
  paid: t('We received {money}. Thank you.', '已收到您支付的 {money}，谢谢。', '已收到您支付的 {money}，謝謝。'),
  added: t('Added to your balance: {lessons}.', '余额已增加 {lessons}。', '餘額已增加 {lessons}。'),
  lesson: t('{count} lesson', '{count} 课时', '{count} 堂'),
  lessons: t('{count} lessons', '{count} 课时', '{count} 堂'),
  refundPaid: t(
    'We have refunded {money}. It may take some days to reach you.',
    '我们已退还 {money}，到账可能需要几天。',
    '我們已退還 {money}，入帳可能需要幾天。',
  ),
  refundDeclined: t('Your refund was declined.', '您的退款申请未通过。', '您的退款申請未通過。'),
  thawed: t('Its lessons are yours to use again.', '相应课时已恢复可用。', '相關堂數已恢復可用。'),
  lowCredit: t(
    'Add funds by {when} to keep {child}’s {course} going. After that it is suspended.',
    '请在 {when} 前充值，否则 {child} 的「{course}」将暂停。',
    '請在 {when} 前儲值，否則 {child} 的「{course}」將暫停。',
  ),
  hold: t(
    'The times for {child}’s {course} are held until {when}. Start the course before then to keep them.',
    '{child} 的「{course}」时段保留至 {when}。请在此之前开课，以免时段被释放。',
    '{child} 的「{course}」時段保留至 {when}。請在此之前開課，以免時段被釋出。',
  ),
  clockChange: t(
    'From {day}, {child}’s {course} with {teacher} is on {to} your time, instead of {from}.',
    '自 {day} 起，{child} 与 {teacher} 的「{course}」在您当地的时间由{from} 变为{to}。',
    '自 {day} 起，{child} 與 {teacher} 的「{course}」在您當地的時間由{from} 變為{to}。',
  ),
  booked: t(
    'Booked: {child}, {course}, {to}.',
    '新预约：{child}，{course}，{to}。',
    '新預約：{child}，{course}，{to}。',
  ),
  rebooked: t(
    'Moved: {child}, {course}, from {from} to {to}.',
    '改期：{child}，{course}，从 {from} 改到 {to}。',
    '改期：{child}，{course}，從 {from} 改到 {to}。',
  ),
  unbooked: t(
    'Cancelled: {child}, {course}, {from}.',
    '已取消：{child}，{course}，{from}。',
    '已取消：{child}，{course}，{from}。',
  ),
  // The rest of a group may still come, so this must not read as if the class were off.
  leftGroup: t(
    'Not coming: {child}, {course}, {from}.',
    '不出席：{child}，{course}，{from}。',
    '不出席：{child}，{course}，{from}。',
  ),
  zone: t('Times are in {city} time.', '以上均为{city}时间。', '以上皆為{city}時間。'),
  switches: t('Choose which mail you get', '设置接收哪些邮件', '設定要接收哪些郵件'),
};
