import { Eraser, Pencil, PencilOff, Trash2, Type } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { InkColor } from '../../../../../contract/classroom/protocol.ts';
import { ConfirmSheet } from '../../../../parent/ui/sheet.tsx';
import { INK_PAINT } from '../../../../shared/ink-layer.tsx';
import { m } from '../../../../shared/messages.ts';
import { RoundButton } from '../round-button.tsx';
import type { Session } from '../session/session.ts';
import styles from './board.module.css';
import type { Point } from './stroke.ts';

export interface Choice {
  tool: 'PEN' | 'WORDS' | 'ERASER';
  color: InkColor;
  /** The point on the page that was tapped for typed words. */
  at?: Point;
}

export interface Drawing {
  session: Session;
  choice: Choice;
  onChoose: (choice: Choice) => void;
}

const COLORS = [
  ['INDIGO', m.classroom_color_blue],
  ['RED', m.classroom_color_red],
  ['GREEN', m.classroom_color_green],
] as const;

export function Tools({
  session,
  choice,
  onChoose,
  canDraw,
  isTeacher,
}: Drawing & { canDraw: boolean; isTeacher: boolean }): ReactNode {
  const tool = (name: Choice['tool']) => ({
    'aria-pressed': canDraw && choice.tool === name,
    disabled: !canDraw,
    onClick: () => onChoose({ tool: name, color: choice.color }),
  });

  return (
    <div className={styles.group}>
      <RoundButton icon={canDraw ? Pencil : PencilOff} label={m.classroom_pen()} {...tool('PEN')} />
      {COLORS.map(([color, name]) => (
        <button
          key={color}
          type="button"
          className={styles.color}
          style={{ color: INK_PAINT[color] }}
          aria-label={name()}
          aria-pressed={choice.color === color}
          disabled={!canDraw}
          onClick={() => onChoose({ ...choice, color, tool: choice.tool === 'ERASER' ? 'PEN' : choice.tool })}
        />
      ))}
      <RoundButton icon={Type} label={m.classroom_type()} {...tool('WORDS')} />
      <RoundButton icon={Eraser} label={m.classroom_eraser()} {...tool('ERASER')} />
      {isTeacher && <ClearButton session={session} disabled={!canDraw} />}
    </div>
  );
}

function ClearButton({ session, disabled }: { session: Session; disabled: boolean }): ReactNode {
  const [askedPage, setAskedPage] = useState<string>();
  const close = (): void => setAskedPage(undefined);

  function clear(page: string): void {
    session.send({ type: 'clear', page });
    close();
  }

  return (
    <>
      <RoundButton
        icon={Trash2}
        label={m.classroom_clear()}
        disabled={disabled}
        onClick={() => setAskedPage(session.page.get())}
      />
      {askedPage !== undefined && !disabled && (
        <ConfirmSheet
          title={m.classroom_clear()}
          confirm={m.classroom_clear_confirm()}
          danger
          onConfirm={() => clear(askedPage)}
          onClose={close}
        >
          <p>{m.classroom_clear_text()}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
