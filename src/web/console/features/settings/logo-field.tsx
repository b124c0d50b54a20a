import { Button, Fieldset, FileButton, Group, Input } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { LOGO_PIXELS, MAX_LOGO_BYTES, MAX_LOGO_MEGABYTES } from '../../../../contract/field-rules.ts';
import { mediaUrl, upload } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { closePhoto, openPhoto } from '../../../shared/open-photo.ts';
import { useTask } from '../../../shared/use-action.ts';

interface Props {
  value: string | null;
  onChange: (url: string | null) => void;
}

export function LogoField({ value, onChange }: Props): ReactNode {
  const [isTooLarge, setTooLarge] = useState(false);
  // The same file can be chosen again only from a new input.
  const [choices, setChoices] = useState(0);
  const send = useTask(async (file: File) => upload('POST /console/logo', await asPngOrJpeg(file)), {
    inline: true,
    onSuccess: ({ url }) => onChange(url),
  });
  function choose(file: File | null): void {
    if (!file) return;
    setChoices(choices + 1);
    setTooLarge(file.size > MAX_LOGO_BYTES);
    if (file.size <= MAX_LOGO_BYTES) send.run(file);
  }
  const limit = { megabytes: MAX_LOGO_MEGABYTES };
  const refusal = isTooLarge ? m.brand_logo_too_large(limit) : send.refusal;

  return (
    <Fieldset legend={m.brand_logo()} variant="unstyled">
      <Input.Description mb="xs">{m.brand_logo_hint(limit)}</Input.Description>
      <Group gap="xs">
        {value && <img src={mediaUrl(value)} alt={m.brand_logo()} height={36} />}
        <FileButton key={choices} accept="image/*" inputProps={{ 'aria-label': m.brand_logo() }} onChange={choose}>
          {(button) => (
            <Button {...button} variant="default" loading={send.pending}>
              {value ? m.brand_logo_change() : m.brand_logo_choose()}
            </Button>
          )}
        </FileButton>
        {value && (
          <Button variant="subtle" color="red" onClick={() => onChange(null)}>
            {m.brand_logo_remove()}
          </Button>
        )}
      </Group>
      {refusal && (
        <Input.Error role="alert" mt="xs">
          {refusal}
        </Input.Error>
      )}
    </Fieldset>
  );
}

/** The server reads only PNG and JPEG, so the browser converts an SVG or a WebP. The server refuses the rest. */
async function asPngOrJpeg(file: File): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  // Detect the type from the first bytes, since a WebP saved from a web page is often named .png.
  const image = pen && !['137,80', '255,216'].includes(start) && (await openPhoto(file));
  if (!image) return file;

  const scale = LOGO_PIXELS / Math.max(image.width, image.height);
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  closePhoto(image);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file)));
}
