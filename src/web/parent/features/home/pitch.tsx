import { useId, type ReactNode } from 'react';
import abacus from '../../../../../assets/art/abacus.svg';
import creditCard from '../../../../../assets/art/credit-card.svg';
import glowingStar from '../../../../../assets/art/glowing-star.svg';
import cap from '../../../../../assets/art/graduation-cap.svg';
import handshake from '../../../../../assets/art/handshake.svg';
import laptop from '../../../../../assets/art/laptop.svg';
import openBook from '../../../../../assets/art/open-book.svg';
import scroll from '../../../../../assets/art/scroll.svg';
import seedling from '../../../../../assets/art/seedling.svg';
import calendar from '../../../../../assets/art/spiral-calendar.svg';
import trophy from '../../../../../assets/art/trophy.svg';
import { m } from '../../../shared/messages.ts';
import styles from './pitch.module.css';
import { SignUpButton } from './sign-up-button.tsx';

export function Pitch(): ReactNode {
  return (
    <>
      <Section title={m.home_teachers()}>
        <ul className={styles.points}>
          <Point art={cap} text={m.home_teachers_degree()} />
          <Point art={trophy} text={m.home_teachers_experience()} />
          <Point art={scroll} text={m.home_teachers_certified()} />
        </ul>
      </Section>
      <Section title={m.home_live()}>
        <ul className={styles.points} data-tone="brand">
          <Point art={laptop} text={m.home_live_attention()} note={m.home_live_attention_note()} />
          <Point art={calendar} text={m.home_live_times()} note={m.home_live_times_note()} />
          <Point art={glowingStar} text={m.home_live_comment()} note={m.home_live_comment_note()} />
        </ul>
      </Section>
      <Section title={m.home_curricula()}>
        <ul className={styles.tiles}>
          <Point art={openBook} text={m.home_curricula_english()} note={m.home_curricula_english_note()} />
          <Point art={abacus} text={m.home_curricula_math()} note={m.home_curricula_math_note()} />
        </ul>
      </Section>
      <Section title={m.home_payment()}>
        <ul className={styles.points}>
          <Point art={creditCard} text={m.home_payment_monthly()} note={m.home_payment_monthly_note()} />
          <Point art={handshake} text={m.home_payment_refund()} note={m.home_payment_refund_note()} />
          <Point art={seedling} text={m.home_payment_lasting()} note={m.home_payment_lasting_note()} />
        </ul>
      </Section>
      <Section title={m.home_steps()}>
        <div className={styles.closing}>
          <ol className={styles.steps}>
            <li>{m.home_steps_child()}</li>
            <li>{m.home_steps_course()}</li>
            <li>{m.home_steps_time()}</li>
          </ol>
          <SignUpButton forVisitor={m.home_get_started()} forParent={m.home_get_started()} />
        </div>
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function Point({ art, text, note }: { art: string; text: string; note?: string }): ReactNode {
  return (
    <li>
      <img src={art} alt="" loading="lazy" />
      <div>
        <strong>{text}</strong>
        {note && <p>{note}</p>}
      </div>
    </li>
  );
}
