import { Center } from '@mantine/core';
import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Slide } from '../../../contract/api.ts';
import { m } from '../../shared/messages.ts';
import { usePrivateFile } from '../../shared/use-private-file.ts';

/** Fills its container's width, in the slide's own aspect ratio unless `ratio` is given. */
export function SlideImage({ slide, alt, ratio }: { slide: Slide; alt: string; ratio?: number }): ReactNode {
  const { src, failed } = usePrivateFile(slide.url);
  return (
    <Center pos="relative" bg="var(--sunken)" style={{ aspectRatio: ratio ?? slide.width / slide.height }}>
      {src && (
        <img
          src={src}
          alt={alt}
          draggable={false}
          style={{ position: 'absolute', width: '100%', height: '100%', objectFit: 'contain' }}
        />
      )}
      {failed && <ImageOff role="img" aria-label={m.load_failed()} />}
    </Center>
  );
}
