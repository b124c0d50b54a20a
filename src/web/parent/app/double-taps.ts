import { DOUBLE_TAP_MS } from '../ui/double-tap.ts';

const SAME_SPOT_PX = 24;

/**
 * The first tap of a double tap may open a screen or a sheet, and put a button that she has not seen under her
 * finger: Log out where Settings was. That second tap is dropped. Quick taps on one control all count.
 */
export function ignoreStrayTaps(): void {
  let last: { press: PointerEvent; control: Element | null } | undefined;
  let stray = false;
  let isNewToMouse = false;

  function notePress(press: PointerEvent): void {
    const control = press.target instanceof Element ? press.target.closest('a, button, label') : null;
    stray = last !== undefined && isDoubleTap(last.press, press) && control !== last.control;
    isNewToMouse = press.pointerType === 'mouse' && control !== last?.control;
    last = { press, control };
  }

  function dropStrayClick(click: MouseEvent): void {
    // A click from the keyboard has no count, and the browser itself counts a mouse's.
    if (!(stray && click.detail > 0) && !(isNewToMouse && click.detail > 1)) return;
    stray = false;
    click.preventDefault();
    click.stopPropagation();
  }

  window.addEventListener('pointerdown', notePress, { capture: true });
  window.addEventListener('click', dropStrayClick, { capture: true });
}

function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  return (
    second.pointerType === 'touch' &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX
  );
}
