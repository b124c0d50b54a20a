import { useState, type ReactNode } from 'react';
import { api } from '../../../shared/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { useTask } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import styles from './demo-sheet.module.css';

const HOUR_MS = 3_600_000;
const STEPS = [
  { hours: 1, label: m.demo_clock_hour },
  { hours: 24, label: m.demo_clock_day },
  { hours: 7 * 24, label: m.demo_clock_week },
];

export function DemoClock(): ReactNode {
  const now = useSchool().data?.now;
  const [step, setStep] = useState<number>();
  const move = useTask(
    (hours: number) => {
      setStep(hours);
      return moveClock(hours);
    },
    { success: m.demo_clock_moved },
  );
  return (
    <section className={styles.clock}>
      <h3>{m.demo_clock()}</h3>
      <strong aria-live="polite">{now && formatDayTime(now)}</strong>
      <div className={styles.steps}>
        {STEPS.map(({ hours, label }) => (
          <Button
            key={hours}
            variant="tint"
            size="small"
            busy={move.pending && step === hours}
            onClick={() => move.run(hours)}
          >
            {label()}
          </Button>
        ))}
      </div>
      <Note>{m.demo_clock_note()}</Note>
    </section>
  );
}

/** Fetches the time first: the one on screen may be a minute old, or another visitor may have moved the clock. */
async function moveClock(hours: number): Promise<void> {
  const { now } = await api('GET /school/info', {});
  await api('POST /demo/clock', { now: new Date(Date.parse(now) + hours * HOUR_MS).toISOString() });
}
