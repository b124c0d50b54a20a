import sharp from 'sharp';

const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255], yellow: [255, 255, 0] };

/** The quarters of the photo as it was taken, in reading order. */
export const UPRIGHT = ['red', 'lime', 'blue', 'yellow'];

/** Twelve megapixels, stored on their side with a note to turn them, as an iPhone stores a portrait. */
export function sidewaysPhoto() {
  const { red, lime, blue, yellow } = COLOURS;
  return sharp(Buffer.from([lime, yellow, red, blue].flat()), { raw: { width: 2, height: 2, channels: 3 } })
    .resize(4032, 3024, { kernel: 'nearest', fit: 'fill' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** The colour of each quarter, in reading order. Undefined for one that is not of one colour. */
export async function quartersOf(picture: Buffer) {
  const pixels = await sharp(picture).resize(16, 16, { kernel: 'nearest', fit: 'fill' }).raw().toBuffer();
  const isNear = (place: number, colour: number[]) =>
    colour.every((value, channel) => Math.abs(pixels[place * 3 + channel]! - value) < 40);
  return [0, 8, 128, 136].map((first) => {
    const corners = [0, 7, 112, 119].map((offset) => first + offset);
    return Object.entries(COLOURS).find(([, colour]) => corners.every((place) => isNear(place, colour)))?.[0];
  });
}
