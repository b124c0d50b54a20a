// The rules of paying the school directly, for the screens and the server alike.

/** Where the money can be sent. OTHERS is the school's bank. */
export const DIRECT_METHODS = ['WECHAT_PAY', 'ALIPAY', 'OTHERS'] as const;
export type DirectMethod = (typeof DIRECT_METHODS)[number];

/** A claim is the parent's statement that she has paid. UNCLAIMED can be claimed, even if its checkout has ended. */
export const CLAIM_STATUSES = ['UNCLAIMED', 'WAITING', 'CONFIRMED', 'DECLINED'] as const;
export type ClaimStatus = (typeof CLAIM_STATUSES)[number];

/** How long a family's picked times are held while its claim waits. */
export const CLAIM_HOLD_DAYS = 3;
export const MAX_WAITING_CLAIMS = 3;

export const MAX_SCREENSHOT_MEGABYTES = 5;
/** A larger screenshot is shrunk to this many pixels on its longer side. */
export const SCREENSHOT_EDGE = 1600;

export const MAX_ACCOUNT_TEXT_LENGTH = 100;
export const MAX_DIRECT_NOTE_LENGTH = 300;
