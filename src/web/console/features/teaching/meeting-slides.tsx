import { Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Slide } from '../../../../contract/api.ts';
import { useBackCloses } from '../../../shared/back-closes.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { SlideImage } from '../../ui/slide-image.tsx';

/** Shows a lesson's slides, if it has any, for preparing or for sharing on the teacher's own link. */
export function MeetingSlides({ meetingId }: { meetingId: string }): ReactNode {
  const slides = useApi('GET /console/teaching/slides', { meetingId }, { meta: { quiet: true } }).data;
  if (!slides?.length) return null;
  return (
    <DialogButton label={m.slides_count({ count: slides.length })} variant="default">
      {(close) => <SlidesDialog slides={slides} onClose={close} />}
    </DialogButton>
  );
}

function SlidesDialog({ slides, onClose }: { slides: Slide[]; onClose: () => void }): ReactNode {
  useBackCloses(onClose);
  return (
    <Modal.Root opened onClose={onClose} size={1000}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title fw={700}>{m.slides_title()}</Modal.Title>
          <Modal.CloseButton aria-label={m.console_close()} />
        </Modal.Header>
        <Modal.Body>
          <Stack>
            {slides.map((slide, index) => (
              <SlideImage key={slide.id} slide={slide} alt={m.slides_number({ number: index + 1 })} />
            ))}
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
