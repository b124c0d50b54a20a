/** `crypto.randomUUID` is missing on plain http. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
