// pdf.js is large, so this file is loaded only when a PDF is chosen.
import {
  getDocument,
  GlobalWorkerOptions,
  PDFWorker,
  version,
  type PDFDocumentLoadingTask,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { SLIDE_PIXELS } from '../../../../../contract/slide-limits.ts';

/** Where `pdfDataPlugin` serves the data files of pdf.js. */
const DATA = new URL(`${import.meta.env.BASE_URL}assets/pdf-${version}/`, location.href).href;

GlobalWorkerOptions.workerSrc = workerUrl;
const worker = new PDFWorker();
export const ready = worker.promise;

export async function countPages(file: File): Promise<number> {
  const task = await open(file);
  try {
    return (await task.promise).numPages;
  } finally {
    await task.destroy();
  }
}

/** One at a time, so that a long file takes the memory of one page. */
export async function* drawPages(file: File): AsyncGenerator<Blob> {
  const task = await open(file);
  try {
    const pdf = await task.promise;
    for (let number = 1; number <= pdf.numPages; number++) yield await draw(await pdf.getPage(number));
  } finally {
    await task.destroy();
  }
}

async function open(file: File): Promise<PDFDocumentLoadingTask> {
  return getDocument({
    data: await file.arrayBuffer(),
    worker,
    cMapUrl: `${DATA}cmaps/`,
    standardFontDataUrl: `${DATA}standard_fonts/`,
    wasmUrl: `${DATA}wasm/`,
    // The console's content security policy allows neither.
    useWasm: false,
    isEvalSupported: false,
  });
}

async function draw(page: PDFPageProxy): Promise<Blob> {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: SLIDE_PIXELS / Math.max(width, height) });
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(viewport.width);
  canvas.height = Math.round(viewport.height);
  // Drawing for the screen waits for animation frames, and would stop while she is in another tab.
  await page.render({ canvas, viewport, intent: 'print' }).promise;
  page.cleanup();
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
  if (!picture) throw new Error('The page has no area.');
  return picture;
}
