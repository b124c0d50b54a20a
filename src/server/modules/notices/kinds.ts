import type { NoticeKind, NoticeTopic } from '../../../contract/enums.ts';
import { translated as t, type Translated } from '../../platform/texts/localized.ts';

interface Kind {
  title: Translated;
  /** What its link in a mail says. */
  action: Translated;
  /** The switch that governs its mail and SMS. */
  topic?: NoticeTopic;
  /** The name of its SMS template, if it is urgent enough for one when its lesson is near. */
  sms?: string;
}

const SEE_LESSON = t('See the lesson', '查看这节课', '查看這堂課');
const SEE_SCHEDULE = t('See the schedule', '查看课表', '查看課表');
const SEE_REFUND = t('See the refund', '查看退款', '查看退款');

export const KINDS: Record<NoticeKind, Kind> = {
  REMINDER: {
    title: t('Lesson reminder', '上课提醒', '上課提醒'),
    action: SEE_LESSON,
    topic: 'REMINDER',
    sms: 'reminder',
  },
  COMMENT: { title: t("Teacher's comment", '老师点评', '老師評語'), action: SEE_LESSON, topic: 'COMMENT' },
  CANCELLATION: {
    title: t('Lesson cancelled', '课程已取消', '課程已取消'),
    action: SEE_SCHEDULE,
    topic: 'CHANGE',
    sms: 'cancellation',
  },
  RESTORED: { title: t('Lesson back on', '课程已恢复', '課程已恢復'), action: SEE_SCHEDULE, topic: 'CHANGE' },
  SUBSTITUTE: {
    title: t('Substitute teacher', '代课老师', '代課老師'),
    action: SEE_LESSON,
    topic: 'CHANGE',
    sms: 'substitute',
  },
  MOVE: {
    title: t('Lesson moved', '上课时间已调整', '上課時間已調整'),
    action: SEE_LESSON,
    topic: 'CHANGE',
    sms: 'move',
  },
  RECEIPT: {
    title: t('Lessons added', '课时已到账', '堂數已入帳'),
    action: t('See the receipt', '查看收据', '查看收據'),
    topic: 'RECEIPT',
  },
  REFUND_PAID: { title: t('Refund paid', '退款已退回', '退款已退回'), action: SEE_REFUND, topic: 'RECEIPT' },
  REFUND_DECLINED: {
    title: t('Refund declined', '退款申请未通过', '退款申請未通過'),
    action: SEE_REFUND,
    topic: 'RECEIPT',
  },
  LOW_CREDIT: {
    title: t('Your balance is running low', '余额即将用完', '餘額即將用完'),
    action: t('Add funds', '去充值', '前往儲值'),
    topic: 'LOW_CREDIT',
  },
  HOLD: {
    title: t('Your times will soon be released', '保留的时段即将释放', '保留的時段即將釋出'),
    action: t('See your courses', '查看我的课程', '查看我的課程'),
    topic: 'HOLD',
  },
  CLOCK_CHANGE: {
    title: t('The clocks are changing', '时令即将切换', '日光節約時間即將切換'),
    action: SEE_SCHEDULE,
    topic: 'CLOCK_CHANGE',
  },
  TIMETABLE: { title: t('Your timetable has changed', '您的课表有变动', '您的課表有異動'), action: SEE_SCHEDULE },
};
