import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { INK_SCALE } from '../../../../../contract/classroom/limits.ts';
import type { Peer } from '../../../../../contract/classroom/protocol.ts';
import { Stroke, type Point } from './stroke.ts';
import type { Drawing } from './tools.tsx';

type Touch = PointerEvent<HTMLElement>;

interface Terms extends Drawing {
  you: Peer;
  page: string;
  canDraw: boolean;
}

/** The eraser tests its path at this interval, so that a quick sweep misses no line. */
const ERASER_STEP_PX = 6;

/** What a finger, a pen or a mouse does on the page. The latest one down is followed, so a resting palm is not. */
export function usePointer({ session, choice, onChoose, you, page, canDraw }: Terms): DOMAttributes<HTMLElement> {
  const held = useRef<{ pointerId: number; page: string; stroke: Stroke | null; from: Point }>(null);

  function follow(event: Touch): void {
    const hand = held.current;
    if (hand?.pointerId !== event.pointerId || hand.page !== page || !canDraw) return;
    const to = { x: event.clientX, y: event.clientY };
    if (hand.stroke) hand.stroke.add(placeOf(event));
    else erase(marksBetween(hand.from, to));
    hand.from = to;
  }

  function erase(touched: Set<string | null>): void {
    const ids = session.marks
      .get()
      .flatMap(({ id, by }) => (touched.has(id) && (you.role === 'TEACHER' || by === you.person) ? id : []));
    if (ids.length > 0) session.erase(ids);
  }

  function lift({ pointerId }: Touch): void {
    if (held.current?.pointerId === pointerId) held.current = null;
  }

  return {
    onPointerDown(event) {
      if (!canDraw || event.button !== 0) return;
      // The field for words keeps the focus.
      event.preventDefault();
      if (choice.tool === 'WORDS') {
        onChoose({ ...choice, at: placeOf(event) });
        return;
      }
      event.currentTarget.setPointerCapture(event.pointerId);
      const stroke = choice.tool === 'PEN' ? new Stroke(session, { page, by: you.person, color: choice.color }) : null;
      held.current = { pointerId: event.pointerId, page, stroke, from: { x: event.clientX, y: event.clientY } };
      follow(event);
    },
    onPointerMove: follow,
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

function placeOf({ clientX, clientY, currentTarget }: Touch): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const scaled = (share: number): number => Math.round(INK_SCALE * Math.min(1, Math.max(0, share)));
  return { x: scaled((clientX - left) / width), y: scaled((clientY - top) / height) };
}

function marksBetween(from: Point, to: Point): Set<string | null> {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / ERASER_STEP_PX));
  const elements = Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return document.elementsFromPoint(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
  });
  return new Set(elements.flat().map((element) => element.getAttribute('data-mark')));
}
