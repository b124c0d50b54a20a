import type { Area } from 'react-easy-crop';
import { AVATAR_PIXELS } from '../../../../contract/field-rules.ts';

const JPEG_QUALITY = 0.9;

/** Redrawing turns the photo upright, and leaves its location and other metadata on the phone. */
export async function shrinkToAvatar(photo: HTMLImageElement, { x, y, width, height }: Area): Promise<Blob> {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = AVATAR_PIXELS;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  // JPEG would turn a PNG's clear parts black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, AVATAR_PIXELS, AVATAR_PIXELS);
  context.imageSmoothingQuality = 'high';
  // The whole photo is drawn, and the canvas clips it. WebKit would cut a source rectangle before turning it upright.
  context.scale(AVATAR_PIXELS / width, AVATAR_PIXELS / height);
  context.drawImage(photo, -x, -y);
  const avatar = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
  if (!avatar) throw new Error('The browser could not encode the photo.');
  return avatar;
}
