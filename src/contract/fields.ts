import { z } from 'zod';
import { CURRENCIES } from './enums.ts';
import type { ErrorCode } from './error-codes.ts';
import { lengthOf, MAX_NAME_LENGTH } from './field-rules.ts';
import { readPairingCode } from './learn-rules.ts';
import { readCode, readCountryCode, readEmail, readPhone } from './typed/addresses.ts';
import { plain, trimText } from './typed/characters.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const NO_RECORD = '00000000-0000-0000-0000-000000000000';

/** Marks what the product adds to the original specification, in the OpenAPI document. */
export function added<Schema extends z.ZodType>(schema: Schema): Schema {
  return schema.meta({ ...schema.meta(), 'x-addition': true });
}

/** A rule's failure names the refusal that the caller gets. */
export function refusedAs(code: ErrorCode): { error: ErrorCode } {
  return { error: code };
}

/** Ids are opaque to callers, so one of the wrong shape is simply a record that does not exist. */
export const id = z
  .string()
  .min(1)
  .max(64)
  .overwrite((value) => (UUID.test(value) ? value.toLowerCase() : NO_RECORD));

/** Forms send null or an empty string for what was left out. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined, z.input<Schema> | null | ''>> {
  return z.union([z.literal(['', null]).transform(() => undefined), schema]).optional();
}

/** People's text, trimmed. PostgreSQL can store neither NUL nor half of a surrogate pair. */
export function text(maxLength: number, tooLong: ErrorCode = 'MALFORMED'): z.ZodString {
  return z
    .string()
    .overwrite(trimText)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value))
    .refine((value) => lengthOf(value) <= maxLength, refusedAs(tooLong))
    .meta({ maxLength });
}

/** A text that is replaced by the spelling that `read` gives, or refused if it gives none. */
function readAs(read: (typed: string) => string | undefined, refusal: ErrorCode): z.ZodString {
  return z
    .string(refusedAs(refusal))
    .overwrite((typed) => read(typed) ?? '')
    .refine((value) => value !== '', refusedAs(refusal));
}

export const name = text(MAX_NAME_LENGTH)
  .min(1)
  .refine((value) => !/\p{Cc}/u.test(value));
export const email = readAs(readEmail, 'INVALID_EMAIL');
export const otp = readAs(readCode, 'INVALID_CODE');
export const pairingCode = readAs(readPairingCode, 'INVALID_PAIRING_CODE');
export const countryCode = readAs(readCountryCode, 'COUNTRY_CODE_REQUIRED');
/** A mobile number. `readMobile` reads it together with its country code. */
export const mobile = z.string(refusedAs('INVALID_MOBILE')).overwrite(plain).max(30, refusedAs('INVALID_MOBILE'));
export const phone = readAs(readPhone, 'INVALID_PHONE').max(30);
export const stars = z.int().min(1).max(5);

/** ISO 8601 with the viewer's offset. */
export const instant = z.iso.datetime({ offset: true });
export const plainDate = z.iso.date();

/** A date within the range of the school's calendar. */
export const calendarDate = plainDate.refine((date) => date >= '1970' && date < '2200');

/** A weekly time that moves on the parent's clock: the last lesson at the old time, and the first at the new. */
export const clockChange = z.object({ from: instant, to: instant });

export const nothing = z.object({});
export const byId = z.object({ id });
/** The token identifies the caller. An id that is given must be that parent's own. */
export const ownParentId = optional(id);

/**
 * Marks a call as an edit of a record. `was` holds the given fields as the caller read them. What someone else has
 * changed since is then kept, and if both changed one thing the call is refused with EDIT_CONFLICT.
 */
export const edited = { was: added(z.record(z.string(), z.unknown()).optional()) };

/** The currency in which the caller read or typed a call's amounts. If the school has left it, the call is refused. */
export const inCurrency = { expectedCurrency: added(z.enum(CURRENCIES).optional()) };
