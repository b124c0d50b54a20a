import { Check } from 'lucide-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { MAX_WORDS_LENGTH } from '../../../../../contract/classroom/limits.ts';
import type { Mark, Peer } from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import { RoundButton } from '../round-button.tsx';
import { newId } from '../session/new-id.ts';
import styles from './board.module.css';
import type { Point } from './stroke.ts';
import type { Drawing } from './tools.tsx';

const LINE = 1000;
/** Default places for typed words: down the left, and then down the middle. */
const PLACES = [300, 5000].flatMap((x) => Array.from({ length: 9 }, (_, row) => ({ x, y: 400 + row * LINE })));

export function WordsForm({ session, choice, onChoose, you }: Drawing & { you: Peer }): ReactNode {
  const [typed, setTyped] = useState('');

  function put(event: SubmitEvent): void {
    event.preventDefault();
    const text = typed.trim();
    if (!text) return;
    const page = session.page.get();
    const place = choice.at ?? freePlace(session.marks.get().filter((mark) => mark.page === page));
    const words = { id: newId(), page, color: choice.color, text, ...place };
    session.show({ ...words, kind: 'WORDS', by: you.person });
    session.send({ ...words, type: 'write' });
    setTyped('');
    onChoose({ ...choice, at: undefined });
  }

  return (
    <form className={styles.words} onSubmit={put}>
      <input
        aria-label={m.classroom_words()}
        placeholder={m.classroom_words_hint()}
        value={typed}
        maxLength={MAX_WORDS_LENGTH}
        autoComplete="off"
        enterKeyHint="done"
        autoFocus
        onChange={(event) => setTyped(event.target.value)}
      />
      <RoundButton type="submit" icon={Check} label={m.classroom_put_words()} />
    </form>
  );
}

function freePlace(marks: Mark[]): Point {
  const words = marks.filter((mark) => mark.kind === 'WORDS');
  const isFree = (place: Point): boolean =>
    !words.some(({ x, y }) => Math.abs(x - place.x) < 4 * LINE && Math.abs(y - place.y) < LINE);
  return PLACES.find(isFree) ?? PLACES[words.length % PLACES.length] ?? { x: 0, y: 0 };
}
