// Runs a small real school on a release's own program, through its commands and its API alone, and stops it with
// checkouts, refunds and a message still open.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, MINUTE } from '../../../src/server/platform/clock.ts';
import { Client } from '../client.ts';
import { startSmtp } from '../fakes/smtp.ts';
import { fakeStripe } from '../fakes/stripe.ts';
import { indexOf } from '../family.ts';
import { askRefund, latestRefund } from '../refunds.ts';
import { clockAheadBy, runChalkbird, startServer } from '../server-process.ts';
import { backupIn, readFamily, saveFacts, SCHOOL_ENV, type KeptFamily } from './kept-school.ts';

/** An earlier release's answers lack the fields that the contract has gained since. */
class ReleaseClient extends Client {
  protected override holdToContract() {}
}

interface School {
  as: (token?: string) => Client;
  stripe: Awaited<ReturnType<typeof fakeStripe>>;
  smtp: Awaited<ReturnType<typeof startSmtp>>;
}

/** Leaves the school in `database`, and writes its backup and its facts into `folder`. */
export async function playSchool(program: string, database: Record<string, string>, folder: string) {
  const [stripe, smtp] = await Promise.all([fakeStripe(), startSmtp()]);
  const env = { ...SCHOOL_ENV, ...database, ...stripe.env, ...smtp.env };

  async function run(args: string[], variables = {}) {
    const { code, output } = await runChalkbird(args, { ...env, ...variables }, program).ended;
    if (code !== 0) throw new Error(output);
    return output;
  }
  async function serve<Result>(variables: Record<string, string>, play: (school: School) => Promise<Result>) {
    const server = await startServer('serve', { ...env, ...variables }, program);
    stripe.schoolUrl = server.url;
    return play({ as: (token) => new ReleaseClient(server.url, token), stripe, smtp }).finally(server.stop);
  }

  try {
    // A first lesson falls in the week after its booking, so it is over by today.
    const earlier = clockAheadBy(-14 * DAY);
    const [, link] = /#token=(\S+)/.exec(await run(['owner', 'owner@school.example'], earlier))!;
    const opened = await serve(earlier, (school) => openSchool(school, link!));
    // A failed job is stored with its stack, which would hold this machine's paths.
    const facts = await serve({ NODE_OPTIONS: '--stack-trace-limit=0' }, (school) => leaveMattersOpen(school, opened));
    await run(['backup', backupIn(folder)]);
    saveFacts({ stoppedAt: new Date().toISOString(), ...facts, stripe: stripe.save() }, folder);
  } finally {
    stripe.close();
    smtp.close();
  }
}

/** One course, teacher and card, and a family that pays in cash and books Tuesdays. */
async function openSchool(school: School, link: string) {
  const { token: ownerToken } = await school.as().call('POST /console/auth/link', { token: link });
  const owner = school.as(ownerToken);
  const { courseId, teacherId } = await addClass(owner);
  const { id: cardId } = await owner.call('POST /console/card', {
    ...{ requestId: randomUUID(), name: { en: 'Month card' }, unit: 'MONTH', lessons: 8, award: 0, price: 200 },
    ...{ discountPrice: null, hot: false, recommended: false, published: true },
  });

  const learner = await signUp(school, 'learner@example.com');
  await owner.call('POST /console/family/payment', {
    ...{ requestId: randomUUID(), familyId: learner.id },
    ...{ method: 'CASH', currency: 'USD', amount: 150, paidLessons: 6 },
  });
  const family = school.as(learner.accessToken);
  const child = await family.call('POST /student', {
    ...{ avatar: '/api/avatars/fox.svg', nickname: 'Lily', name: '王小丽' },
    ...{ gender: 'GIRL', birthday: '2018-09-24' },
  });
  await family.call('PUT /parent/complete');
  const { id: enrollmentId } = await family.call('POST /enrollment', { studentId: child.id, courseId });
  const slot = { dayOfWeek: 'TUESDAY', index: indexOf('19:00') } as const;
  await family.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', { id: teacherId, enrollmentId, ...slot });
  await family.call('PUT /enrollment/start', { id: enrollmentId });
  return { ownerToken, cardId, learner };
}

async function addClass(owner: Client) {
  const serie = { name: { en: 'Readers' }, subject: 'ENGLISH', major: true, visible: true } as const;
  const { id: serieId } = await owner.call('POST /console/serie', { requestId: randomUUID(), ...serie });
  const { id: courseId } = await owner.call('POST /console/course', {
    ...{ requestId: randomUUID(), serieId, name: { en: 'Stories', 'zh-CN': '故事' }, introduction: { en: 'Read.' } },
    ...{ type: 'VIP', lessonDuration: 25, trial: false, ready: true },
    lessons: Array.from({ length: 8 }, (_, index) => ({ en: `Story ${index + 1}` })),
  });
  const { id: teacherId } = await owner.call('POST /console/teacher', {
    ...{ requestId: randomUUID(), nickname: 'Hannah', zoneId: 'Asia/Shanghai', courseIds: [courseId] },
    ...{ level: 'GOLD', country: 'US', accent: 'AMERICAN', available: true },
  });
  await owner.call('PUT /teachingTimeSlots/updateInfo', {
    id: teacherId,
    timeSlots: { TUESDAY: [{ index: indexOf('19:00'), status: 'AVAILABLE' }] },
  });
  return { courseId, teacherId };
}

async function leaveMattersOpen(school: School, opened: Awaited<ReturnType<typeof openSchool>>) {
  const { stripe } = school;
  const { ownerToken, cardId } = opened;
  const owner = school.as(ownerToken);
  const checkouts = [await openCheckout(school, 'ann', cardId), await openCheckout(school, 'bea', cardId)] as const;
  const learner = await haveLessons(school, owner, opened.learner);

  const [asked, pending, unanswered] = [
    await buyAndAskBack(school, 'cai'),
    await buyAndAskBack(school, 'dee'),
    await buyAndAskBack(school, 'eva'),
  ];
  async function approve({ accessToken }: KeptFamily, refundsAtStripe: number) {
    await owner.call('PUT /console/refund/approve', { refundId: (await latestRefund(school.as(accessToken))).id });
    await until(() => stripe.refunds.made.length === refundsAtStripe);
  }
  stripe.refunds.startAs = 'pending';
  await approve(pending, 1);
  stripe.refunds.startAs = 'succeeded';
  stripe.refunds.meanwhile = async () => {
    stripe.isDown = true;
    return { status: 500, json: { error: { type: 'api_error', message: 'Down' } } };
  };
  await approve(unanswered, 2);

  return { ownerToken, learner, checkouts, refunds: { asked, pending, unanswered } };
}

/** The learner's first lesson is recorded, she cancels her last, and she changes her address. */
async function haveLessons(school: School, owner: Client, { id, refreshToken: firstToken }: KeptFamily) {
  const { accessToken, refreshToken } = await school
    .as()
    .call('POST /parent/auth/refresh', { refreshToken: firstToken });
  const family = school.as(accessToken);
  const sorts = [{ field: 'startDateTime', direction: 'ASC' } as const];
  const { objects: lessons } = await family.call('POST /arrangement/list', { sorts });
  const first = lessons[0]!;
  const [meeting] = await owner.call('GET /console/today/meetings', { date: first.startDateTime.slice(0, 10) });
  await owner.call('PUT /console/meeting/record', {
    meetingId: meeting!.id,
    lessons: [{ arrangementId: first.id, outcome: 'FINISHED', star: 5, remark: 'Lily read a whole page. 真棒！' }],
  });
  await family.call('PUT /arrangement/cancel', { id: lessons.at(-1)!.id, cancelReason: 'OTHERS' });

  const [formerEmail, email] = ['learner@example.com', 'learner@example.org'];
  school.smtp.replies.set(formerEmail, [451, 'Try later']);
  await family.call('GET /email/sendUpdateEmailOtp', { email });
  await family.call('PUT /parent/updateEmail', { email, otp: school.smtp.codeFor(email) });
  return { id, accessToken, refreshToken, formerEmail, seen: await readFamily(family, id) };
}

async function openCheckout(school: School, name: string, rechargeCardId: string) {
  const parentEmail = `${name}@example.com`;
  const buyer = await signUp(school, parentEmail);
  const family = school.as(buyer.accessToken);
  const [coupon] = await family.call('GET /acquiredCoupon/findEnabled', { rechargeCardId });
  const order = { parentEmail, rechargeCardId, acquiredCouponId: coupon!.id };
  return { ...buyer, rechargeId: (await family.call('POST /recharge/checkout/user', order)).id };
}

async function buyAndAskBack(school: School, name: string) {
  const { stripe } = school;
  const parentEmail = `${name}@example.com`;
  const buyer = await signUp(school, parentEmail);
  const family = school.as(buyer.accessToken);
  const { id: rechargeId } = await family.call('POST /recharge/checkout/user', { parentEmail, amount: 100 });
  const session = stripe.sessionOf(rechargeId);
  stripe.pay(session);
  await stripe.send('checkout.session.completed', stripe.objectOf(session));
  await askRefund(family);
  return { ...buyer, rechargeId };
}

async function signUp({ as, smtp }: School, email: string): Promise<KeptFamily> {
  await as().call('GET /email/sendAuthOtp', { email });
  const login = { email, otp: smtp.codeFor(email), locale: 'en', zoneId: 'Asia/Shanghai' };
  const { parent, accessToken, refreshToken } = await as().call('POST /parent/auth/email-otp', login);
  return { id: parent!.id, accessToken: accessToken!, refreshToken: refreshToken! };
}

async function until(isMet: () => boolean) {
  const deadline = Date.now() + 2 * MINUTE;
  while (!isMet()) {
    if (Date.now() > deadline) throw new Error(`The release never got to: ${String(isMet)}`);
    await sleep(50);
  }
}
