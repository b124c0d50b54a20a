/** A file of assets/demo, which only the demo serves. */
export function demoMedia(name: string): string {
  return `/api/demo/media/${name}`;
}
