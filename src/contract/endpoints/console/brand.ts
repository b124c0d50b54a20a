import { z } from 'zod';
import type { EndpointTable } from '../../endpoint.ts';
import type { ErrorCode } from '../../error-codes.ts';
import { MAX_COMPANY_NAME_LENGTH, MAX_LOGO_MEGABYTES } from '../../field-rules.ts';
import { nothing, refusedAs, text } from '../../fields.ts';
import { readColor, readIcpNumber } from '../../typed/brand.ts';
import { trimText } from '../../typed/characters.ts';
import { brand } from '../brand.ts';
import { picture } from './fields.ts';

type Clearable = z.ZodType<string | null, string | null>;

function emptyAsNull(schema: z.ZodString): Clearable {
  return schema.transform((value) => value || null).nullable();
}

/**
 * A field that may be empty. Any other value is replaced by the spelling that `read` gives, or refused if it gives
 * none.
 */
function readOrClear(read: (typed: string) => string | undefined, refusal: ErrorCode): Clearable {
  return emptyAsNull(
    z
      .string(refusedAs(refusal))
      .overwrite((typed) => read(typed) ?? trimText(typed))
      .refine((value) => value === '' || read(value) !== undefined, refusedAs(refusal)),
  );
}

/** The settings of the school's brand, besides its name. Null clears each. */
export const brandChanges = {
  /** What `POST /console/logo` answered. */
  logo: picture.nullable(),
  color: readOrClear(readColor, 'INVALID_COLOR'),
  companyName: emptyAsNull(text(MAX_COMPANY_NAME_LENGTH)),
  icpNumber: readOrClear(readIcpNumber, 'INVALID_ICP_NUMBER'),
};

export const brandEndpoints = {
  'POST /console/logo': {
    summary: `Upload a PNG or JPEG of at most ${MAX_LOGO_MEGABYTES} MB, to save as the settings' \`logo\``,
    access: 'owner',
    upload: true,
    input: nothing,
    output: z.object({ url: z.string() }),
  },
  'GET /console/brand/preview': {
    summary: 'The logo and the shades that these settings would give',
    access: 'owner',
    input: z.object({ logo: brandChanges.logo, color: brandChanges.color }).partial(),
    output: brand.pick({ logo: true, shades: true }),
  },
} as const satisfies EndpointTable;
