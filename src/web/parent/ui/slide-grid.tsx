import { useState, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { SlidePicture, type ShownSlide } from './slide-picture.tsx';
import { SlideViewer, type SlidesProps } from './slide-viewer.tsx';
import styles from './slides.module.css';

/** The first few slides, small. A tap opens them all in the viewer. */
export function SlideGrid<Slide extends ShownSlide>({
  shown = 4,
  ...all
}: SlidesProps<Slide> & { shown?: number }): ReactNode {
  const { slides, overlay } = all;
  const [opened, setOpened] = useState<number>();
  const more = slides.length - shown;
  return (
    <>
      <div className={styles.grid}>
        {slides.slice(0, shown).map((slide, index) => (
          <button key={slide.id} type="button" onClick={() => setOpened(index)}>
            <span className="visually-hidden">{m.slides_open({ number: index + 1, count: slides.length })}</span>
            <SlidePicture slide={slide}>{overlay?.(slide)}</SlidePicture>
            {more > 0 && index === shown - 1 && <span className={styles.more}>{`+${more}`}</span>}
          </button>
        ))}
      </div>
      {opened !== undefined && <SlideViewer {...all} first={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
