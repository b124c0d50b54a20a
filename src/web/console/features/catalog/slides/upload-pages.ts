import type { NamedSlide } from '../../../../../contract/api.ts';
import { MAX_SLIDE_NAME_LENGTH, SLIDE_PIXELS } from '../../../../../contract/slide-limits.ts';
import { ConnectionError, isRefusal } from '../../../../shared/api-error.ts';
import { upload } from '../../../../shared/api.ts';
import { m } from '../../../../shared/messages.ts';
import { shrinkPhoto } from '../../../../shared/shrink-photo.ts';
import type { Source } from './sources.ts';

/** Draws and uploads each page in turn. Returns the reason if it stopped early. */
export async function uploadPages(
  lessonId: string,
  sources: Source[],
  signal: AbortSignal,
  onPage: (slide: NamedSlide) => void,
): Promise<string | undefined> {
  for (const { file, path, isPdf } of sources) {
    let page = 1;
    const nameOfPage = (): string => (isPdf ? `${path} · ${page}` : path);
    try {
      const pictures = isPdf ? (await import('./pdf.ts')).drawPages(file) : [await shrinkPhoto(file, SLIDE_PIXELS)];
      for await (const picture of pictures) {
        if (signal.aborted) return undefined;
        const name = Array.from(nameOfPage()).slice(-MAX_SLIDE_NAME_LENGTH).join('');
        onPage(await upload('POST /console/lesson/slide', picture, { lessonId, name }));
        page++;
      }
    } catch (error) {
      const problem = isRefusal(error) || error instanceof ConnectionError ? error.message : m.deck_page_damaged();
      return m.deck_problem({ name: nameOfPage(), problem });
    }
  }
  return undefined;
}
