import { ImageOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { usePrivateFile } from '../../shared/use-private-file.ts';
import { Button } from './button.tsx';
import styles from './slides.module.css';

/** A slide with no URL is a blank page. */
export interface ShownSlide {
  id: string;
  url?: string | null;
  width: number;
  height: number;
}

interface Props {
  slide: ShownSlide;
  /** Shows a retry button on failure. Leave it off inside another button. */
  canRetry?: boolean;
  /** Drawn over the picture, in a positioned box of exactly its shape. */
  children?: ReactNode;
}

/** Fills its parent, whose height is `--room`. The parent supplies the accessible name. */
export function SlidePicture({ slide, canRetry, children }: Props): ReactNode {
  const { src, failed, retry } = usePrivateFile(slide.url);
  const isShown = Boolean(src) || !slide.url;
  return (
    <div
      className={styles.picture}
      data-shown={isShown}
      style={{ '--ratio': slide.width / slide.height } as CSSProperties}
    >
      {src && <img src={src} alt="" draggable={false} />}
      {!failed && children}
      {failed && (
        <div className={styles.failed}>
          <ImageOff aria-hidden />
          {canRetry && (
            <>
              <p role="alert">{m.load_failed()}</p>
              <Button variant="tint" size="small" onClick={retry}>
                {m.retry()}
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
