/**
 * What can be wrong with the installation, most serious first. The compiler asks for each kind's words in `doctor` and
 * on Today.
 */
export const WARNING_KINDS = [
  'DISK_FULL',
  'DISK_LOW',
  'BACKUP_FAILING',
  'FILE_STORAGE_LOW',
  'DATABASE_OUTAGE',
  'MAIL_FAILING',
  'SMS_FAILING',
  'WECHAT_FAILING',
  'WECHAT_TEMPLATE_REFUSED',
  'PAYMENTS_FAILING',
  'TASK_FAILING',
] as const;
export type WarningKind = (typeof WARNING_KINDS)[number];
