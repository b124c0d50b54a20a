/** Long enough for a browser that first asks where to save it. */
const KEEP_MS = 60_000;

/** Hands the browser a download. A plain link could not carry the login's token. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
