import { ActionIcon } from '@mantine/core';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';

interface Props<Item> {
  name: string;
  items: Item[];
  index: number;
  onReorder: (items: Item[]) => void;
  /** For items that stand side by side. */
  horizontal?: boolean;
}

export function OrderButtons<Item>({ name, items, index, onReorder, horizontal }: Props<Item>): ReactNode {
  const [Earlier, Later] = horizontal ? [ArrowLeft, ArrowRight] : [ArrowUp, ArrowDown];
  const up = useRef<HTMLButtonElement>(null);
  const down = useRef<HTMLButtonElement>(null);
  const moveTo = (place: number): void => {
    const moved = [...items];
    moved.splice(place, 0, ...moved.splice(index, 1));
    onReorder(moved);
    // At either end of the list the pressed button is hidden, so move the focus to the other one.
    if (place === 0 || place === items.length - 1)
      requestAnimationFrame(() => (place === 0 ? down : up).current?.focus());
  };
  const button = (place: number, label: string, icon: ReactNode): ReactNode => (
    <ActionIcon
      ref={place < index ? up : down}
      variant="subtle"
      color="gray"
      aria-label={label}
      style={{ visibility: place in items ? undefined : 'hidden' }}
      onClick={() => moveTo(place)}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <>
      {button(index - 1, m.catalog_move_up({ name }), <Earlier size={16} aria-hidden />)}
      {button(index + 1, m.catalog_move_down({ name }), <Later size={16} aria-hidden />)}
    </>
  );
}
