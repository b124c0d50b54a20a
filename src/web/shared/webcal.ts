/** The same address under the scheme that makes a calendar app subscribe, where https would import it once. */
export function webcalOf(url: string): string {
  return url.replace(/^https?:/, 'webcal:');
}
