import sharp from 'sharp';

export function photo(width = 640, height = 480) {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } });
}

export function fileForm(bytes: Uint8Array) {
  const form = new FormData();
  form.append('file', new Blob([bytes], { type: 'image/png' }), 'photo.png');
  return form;
}
