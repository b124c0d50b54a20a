import { translated } from '../../platform/texts/localized.ts';

export const ACCOUNT_MESSAGE_TEXTS = {
  code: {
    subject: translated('Your {school} code', '{school} 验证码', '{school} 驗證碼'),
    text: translated(
      '{code} is your {school} code. It works for {minutes} minutes. If you did not ask for it, ignore this message.',
      '您的 {school} 验证码是 {code}，{minutes} 分钟内有效。如非本人操作，请忽略。',
      '您的 {school} 驗證碼是 {code}，{minutes} 分鐘內有效。如非本人操作，請忽略。',
    ),
  },
  addressChanged: {
    subject: translated(
      'Your {school} login has changed',
      '您的 {school} 登录方式已更改',
      '您的 {school} 登入方式已變更',
    ),
    text: translated(
      'Your {school} account no longer uses this address. If you did not change it, contact your class advisor at once.',
      '您的 {school} 账户已不再使用此联系方式。如非本人操作，请立即联系课程顾问。',
      '您的 {school} 帳戶已不再使用此聯絡方式。如非本人操作，請立即聯絡課程顧問。',
    ),
  },
};
