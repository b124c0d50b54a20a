export function isInWeChat(): boolean {
  return navigator.userAgent.includes('MicroMessenger/');
}
