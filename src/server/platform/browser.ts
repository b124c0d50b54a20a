/** The kind of browser that the parent is in, which decides the form of a payment. A tablet counts as a computer. */
export type Browser = 'WECHAT' | 'PHONE' | 'COMPUTER';

export function browserOf(userAgent = ''): Browser {
  if (userAgent.includes('MicroMessenger/')) return 'WECHAT';
  return /Mobi|iPhone/.test(userAgent) && !/iPad|Tablet/.test(userAgent) ? 'PHONE' : 'COMPUTER';
}
