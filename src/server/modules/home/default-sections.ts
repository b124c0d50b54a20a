import type { EditedPoint, EditedSection } from '../../../contract/api.ts';
import type { HomeIcon, HomeLayout } from '../../../contract/home-rules.ts';
import { inEveryLanguage, m, type Message } from '../../platform/texts/messages.ts';

type PointTerms = [icon: HomeIcon, name: Message, text?: Message];

/**
 * The specification's five sections. A stored section with one of these ids can be reset to it, so never change an id.
 */
export const DEFAULT_SECTIONS: EditedSection[] = [
  section('teachers', m.home_teachers, 'LIST', [
    ['CAP', m.home_teachers_degree],
    ['TROPHY', m.home_teachers_experience],
    ['SCROLL', m.home_teachers_certified],
  ]),
  section('live', m.home_live, 'TINTED', [
    ['LAPTOP', m.home_live_attention, m.home_live_attention_note],
    ['CALENDAR', m.home_live_times, m.home_live_times_note],
    ['STAR', m.home_live_comment, m.home_live_comment_note],
  ]),
  section('curricula', m.home_curricula, 'TILES', [
    ['BOOK', m.home_curricula_english, m.home_curricula_english_note],
    ['ABACUS', m.home_curricula_math, m.home_curricula_math_note],
  ]),
  section('payment', m.home_payment, 'LIST', [
    ['BANK_CARD', m.home_payment_monthly, m.home_payment_monthly_note],
    ['HANDSHAKE', m.home_payment_refund, m.home_payment_refund_note],
    ['SEEDLING', m.home_payment_lasting, m.home_payment_lasting_note],
  ]),
  section('steps', m.home_steps, 'STEPS', [
    ['STAR', m.home_steps_child],
    ['BOOK', m.home_steps_course],
    ['CALENDAR', m.home_steps_time],
  ]),
];

function section(id: string, name: Message, layout: HomeLayout, points: PointTerms[]): EditedSection {
  return {
    id,
    name: inEveryLanguage(name),
    text: { en: '' },
    picture: null,
    layout,
    points: points.map(point),
    courseIds: [],
    teacherIds: [],
    hidden: false,
    hiddenIn: [],
  };
}

function point([icon, name, text]: PointTerms, index: number): EditedPoint {
  return { id: String(index + 1), icon, name: inEveryLanguage(name), text: text ? inEveryLanguage(text) : { en: '' } };
}
