// Each of these locks a record and reads it whole.
// When a flow checks a whole record, its handler fills in the fields that an edit left out from one of these.
import type { CardFields, CouponFields, FamilyDetails, StaffFields } from '../../contract/api.ts';
import { orderOf, type SlideOrder } from '../../contract/slide-order.ts';
import { splitMobile } from '../modules/accounts/addresses.ts';
import { lockUndeletedParent } from '../modules/accounts/parents.ts';
import { lockSchool } from '../modules/school/school.ts';
import { lockLesson } from '../modules/slides/edit-slides.ts';
import { listLessonSlides } from '../modules/slides/slides.ts';
import { getStaff } from '../modules/staff/staff.ts';
import { getStudent, type StudentInfo } from '../modules/students/students.ts';
import type { Context } from '../platform/context.ts';
import { found } from '../platform/refusal.ts';
import { viewCards, viewCouponTemplates } from '../views/console/prices.ts';

export async function readStaff(
  ctx: Context,
  { staffId }: { staffId: string },
): Promise<StaffFields & { active: boolean }> {
  await lockSchool(ctx);
  const { name, email, role, teacherId, active } = await getStaff(ctx, staffId);
  return { name, email, role, teacherId, active };
}

export async function readCard(ctx: Context, { cardId }: { cardId: string }): Promise<CardFields> {
  await lockSchool(ctx);
  const card = found((await viewCards(ctx)).find(({ id }) => id === cardId));
  const { name, unit, lessons, award, price, discountPrice, hot, recommended, published } = card;
  return { name, unit, lessons, award, price, discountPrice, hot, recommended, published };
}

export async function readCoupon(ctx: Context, { couponId }: { couponId: string }): Promise<CouponFields> {
  await lockSchool(ctx);
  const { name, description, value, days, archived } = found(
    (await viewCouponTemplates(ctx)).find(({ id }) => id === couponId),
  );
  return { name, description, value, days, archived };
}

export async function readFamily(ctx: Context, { familyId }: { familyId: string }): Promise<FamilyDetails> {
  const { name, nickname, email, locale, zoneId, ...parent } = await lockUndeletedParent(ctx, familyId);
  const { countryCode, mobile } = splitMobile(parent.mobile);
  return { name, nickname, email, locale, zoneId, phone: countryCode && mobile ? { countryCode, mobile } : null };
}

export async function readChild(
  ctx: Context,
  { familyId, id }: { familyId: string; id: string },
): Promise<StudentInfo> {
  await lockUndeletedParent(ctx, familyId);
  const { nickname, name, gender, birthday } = await getStudent(ctx, familyId, id);
  return { nickname, name, gender, birthday };
}

export async function readSlideOrder(ctx: Context, { lessonId }: { lessonId: string }): Promise<SlideOrder> {
  await lockLesson(ctx, lessonId);
  return orderOf(await listLessonSlides(ctx, lessonId));
}
