import { useEffect, useRef, useState, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import { dayOf } from './slots.ts';

/** A finger that rests this long paints. One that moves up or down sooner scrolls the page. */
const HOLD_MS = 250;

interface Stroke {
  from: number;
  to: number;
}

interface Painting {
  ref: RefObject<HTMLTableElement | null>;
  handlers: DOMAttributes<HTMLTableElement>;
  /** The drag under way. */
  stroke: Stroke | undefined;
}

/** Follows a drag over the elements that have `data-slot`, by mouse, pen or finger. A tap is a stroke of one slot. */
export function useStroke(onStroke: (stroke: Stroke) => void): Painting {
  const ref = useRef<HTMLTableElement>(null);
  const press = useRef<Stroke & { isPainting: boolean }>(undefined);
  const holdTimer = useRef<number>(undefined);
  const [stroke, setStroke] = useState<Stroke>();

  useEffect(() => {
    const grid = ref.current;
    const holdPageStill = (event: TouchEvent): void => {
      if (press.current?.isPainting && event.cancelable) event.preventDefault();
    };
    // React's own touch listeners are passive, and cannot stop a scroll.
    grid?.addEventListener('touchmove', holdPageStill, { passive: false });
    return () => grid?.removeEventListener('touchmove', holdPageStill);
  }, []);

  function paint(): void {
    if (!press.current) return;
    press.current.isPainting = true;
    setStroke({ from: press.current.from, to: press.current.to });
  }

  function end(): void {
    clearTimeout(holdTimer.current);
    press.current = undefined;
    setStroke(undefined);
  }

  const handlers: Painting['handlers'] = {
    onPointerDown(event) {
      end();
      const slot = slotUnder(event);
      if (slot === undefined || !event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { from: slot, to: slot, isPainting: false };
      if (event.pointerType === 'mouse') paint();
      else holdTimer.current = window.setTimeout(paint, HOLD_MS);
    },
    onPointerMove(event) {
      const slot = press.current && slotUnder(event);
      if (!press.current || slot === undefined || slot === press.current.to) return;
      // A sideways drag cannot be a scroll, so it paints at once.
      if (!press.current.isPainting && dayOf(slot) === dayOf(press.current.from)) return;
      press.current.to = slot;
      paint();
    },
    onPointerUp() {
      if (press.current) onStroke(press.current);
      end();
    },
    onPointerCancel: end,
    onContextMenu(event) {
      if (press.current) event.preventDefault();
    },
  };
  return { ref, handlers, stroke };
}

function slotUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const slot = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}
