import { randomUUID } from 'node:crypto';
import type { Input, Login } from '../../src/contract/api.ts';
import type { Weekday } from '../../src/contract/enums.ts';
import { Client } from './client.ts';

export const newEmail = () => `parent-${randomUUID().slice(0, 8)}@example.com`;

export interface SignUp {
  email?: string;
  locale?: string;
  zoneId?: string;
  promoteCode?: string;
  /** False leaves the sign-up incomplete. */
  child?: boolean;
  /** Credit to buy, at $25 each: 2 or more. */
  lessons?: number;
}

/** A parent of a demo school, acting through the API alone. */
export class Family extends Client {
  id: string;
  email: string;
  session: Required<Login>;
  /** The family's first child, Lily. */
  childId = '';

  constructor(url: string, email: string, session: Required<Login>) {
    super(url, session.accessToken);
    this.id = session.parent.id;
    this.email = email;
    this.session = session;
  }

  static async logIn(
    url: string,
    { email = newEmail(), locale = 'en', zoneId = 'Asia/Shanghai', promoteCode }: SignUp = {},
  ) {
    const visitor = new Client(url);
    const { demoCode } = await visitor.call('GET /email/sendAuthOtp', { email });
    const session = await visitor.call('POST /parent/auth/email-otp', {
      email,
      otp: demoCode!,
      locale,
      zoneId,
      promoteCode,
    });
    return new Family(url, email, session as Required<Login>);
  }

  static async signUp(url: string, { child = true, lessons, ...login }: SignUp = {}) {
    const family = await Family.logIn(url, login);
    if (child) {
      family.childId = (await family.addChild()).id;
      await family.call('PUT /parent/complete');
      family.session.parent.complete = true;
    }
    if (lessons) await family.buy(lessons);
    return family;
  }

  /** For after the clock has passed the access token's hour. */
  async renew() {
    this.session = await this.call('POST /parent/auth/refresh', { refreshToken: this.session.refreshToken });
    this.accessToken = this.session.accessToken;
  }

  me() {
    return this.call('GET /parent/findById', { id: this.id });
  }

  addChild(child: Partial<Input<'POST /student'>> = {}) {
    const lily = {
      avatar: '/api/avatars/fox.svg',
      nickname: 'Lily',
      name: 'Wang Xiaoli',
      gender: 'GIRL',
      birthday: '2018-09-24',
    } as const;
    return this.call('POST /student', { ...lily, ...child });
  }

  checkOut(what: Partial<Input<'POST /recharge/checkout/user'>>) {
    return this.call('POST /recharge/checkout/user', { parentEmail: this.email, ...what });
  }

  async buy(lessons: number) {
    const recharge = await this.checkOut({ amount: lessons * 25 });
    await this.call('POST /demo/pay', { rechargeId: recharge.id });
    return recharge;
  }

  async enroll(courseId: string, studentId = this.childId) {
    return (await this.call('POST /enrollment', { studentId, courseId })).id;
  }

  enrollment(id: string) {
    return this.call('GET /enrollment/findById', { id });
  }

  /** `time` is on the teacher's clock. */
  toggle(enrollmentId: string, teacherId: string, dayOfWeek: Weekday, time: string, booked = true) {
    return this.send('PUT /teachingTimeSlots/timeSlot/toggleBooked', {
      id: teacherId,
      enrollmentId,
      dayOfWeek,
      index: indexOf(time),
      booked,
    });
  }

  /** Earliest first. */
  async lessons(filters: Input<'POST /arrangement/list'>['filters'] = {}) {
    const sorts = [{ field: 'startDateTime', direction: 'ASC' } as const];
    return (await this.call('POST /arrangement/list', { filters, sorts, size: 100 })).objects;
  }

  async bookedTimes(enrollmentId?: string) {
    return (await this.lessons({ status: 'BOOKED', enrollmentId })).map((lesson) => lesson.startDateTime.slice(0, 16));
  }
}

export function indexOf(time: string) {
  return Number(time.slice(0, 2)) * 2 + (time.endsWith('30') ? 1 : 0);
}
