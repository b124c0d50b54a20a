// The files that staff choose: what each is, or why it will not do. Nothing here uploads.
import { MAX_SLIDES, MAX_SOURCE_MEGABYTES, MEGABYTE } from '../../../../../contract/slide-limits.ts';
import { m } from '../../../../shared/messages.ts';
import { closePhoto, openPhoto } from '../../../../shared/open-photo.ts';

export const ACCEPTED = 'application/pdf,.pdf,image/*';
/** Files that the operating system adds to a folder. */
const SYSTEM_FILE = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;
const OFFICE_FILE = /\.(pptx?|ppsx?|key|odp|dps|docx?|pages|wps)$/i;

export interface Source {
  file: File;
  /** Its name, after its folders within a folder that was chosen. */
  path: string;
  isPdf: boolean;
  pages: number;
}

/** In the order of their names, with 2 before 10. A problem names its file. */
export async function inspectFiles(
  files: File[],
  signal: AbortSignal,
  onStep: () => void,
): Promise<{ sources: Source[]; problems: string[] }> {
  const chosen = files
    .filter(({ name }) => !SYSTEM_FILE.test(name))
    .map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name }));
  const sources: Source[] = [];
  const problems: string[] = [];
  for (const { file, path } of chosen.sort(byPath)) {
    if (signal.aborted) break;
    const found = await inspect(file).catch(() => m.deck_unreadable());
    if (typeof found === 'string') problems.push(m.deck_problem({ name: path, problem: found }));
    else sources.push({ file, path, ...found });
    onStep();
  }
  return { sources, problems };
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path.localeCompare(b.path, 'en', { numeric: true });
}

export function sumPages(sources: Source[]): number {
  return sources.reduce((sum, { pages }) => sum + pages, 0);
}

/** Detects the file's type from its content, not its name. */
async function inspect(file: File): Promise<Pick<Source, 'isPdf' | 'pages'> | string> {
  if (file.size === 0) return m.deck_empty();
  if (file.size > MAX_SOURCE_MEGABYTES * MEGABYTE) return m.deck_too_large({ megabytes: MAX_SOURCE_MEGABYTES });
  if ((await file.slice(0, 1024).text()).includes('%PDF-')) return inspectPdf(file);

  const photo = await openPhoto(file);
  if (!photo) return OFFICE_FILE.test(file.name) ? m.deck_office() : m.deck_unreadable();
  closePhoto(photo);
  return { isPdf: false, pages: 1 };
}

async function inspectPdf(file: File): Promise<Pick<Source, 'isPdf' | 'pages'> | string> {
  const countPages = await loadCounter().catch(() => undefined);
  if (!countPages) return m.deck_no_reader();
  try {
    const pages = await countPages(file);
    if (pages === 0) return m.deck_empty();
    return pages > MAX_SLIDES ? m.deck_too_many_pages({ pages, max: MAX_SLIDES }) : { isPdf: true, pages };
  } catch (error) {
    return error instanceof Error && error.name === 'PasswordException' ? m.deck_password() : m.deck_damaged();
  }
}

/** Waits for the worker of pdf.js too, so that a failure to load it is not reported as a damaged file. */
async function loadCounter(): Promise<(file: File) => Promise<number>> {
  const { countPages, ready } = await import('./pdf.ts');
  await ready;
  return countPages;
}
