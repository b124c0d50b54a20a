import type { ReactNode } from 'react';
import type { SkillHistory } from '../../../../contract/api.ts';
import { SKILL_LEVELS, type SkillLevel } from '../../../../contract/skills.ts';
import { formatMonthDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import styles from './skill-charts.module.css';

const WIDTH = 320;
const HEIGHT = 56;
const MARGIN = 6;
/** More dots than this would overlap. */
const MAX_DOTS = 30;

const yOf = (level: SkillLevel): number => MARGIN + ((3 - level) * (HEIGHT - 2 * MARGIN)) / 2;

/** Charts one skill over two or more evenly spaced reports. It uses the skill's wording in the latest. */
export function SkillLine({ skillId, reports }: { skillId: string; reports: SkillHistory['reports'] }): ReactNode {
  const points = reports.flatMap(({ startDateTime, skills }, index) => {
    const skill = skills.find(({ id }) => id === skillId);
    const x = MARGIN + (index * (WIDTH - 2 * MARGIN)) / (reports.length - 1);
    return skill ? { ...skill, date: formatMonthDay(startDateTime), x, y: yOf(skill.level) } : [];
  });
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const summary = { skill: last.name, first: first.wording, from: first.date, last: last.wording, until: last.date };

  return (
    <div className={styles.skill}>
      <div>
        <h3>{last.name}</h3>
        <span>{last.wording}</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={m.skills_chart(summary)}>
        {SKILL_LEVELS.map((level) => (
          <line key={level} x2={WIDTH} y1={yOf(level)} y2={yOf(level)} />
        ))}
        <polygon points={`${first.x},${HEIGHT} ${line} ${last.x},${HEIGHT}`} />
        <polyline points={line} />
        {(reports.length > MAX_DOTS ? [last] : points).map((point) => (
          <circle key={point.x} cx={point.x} cy={point.y} r={point === last ? 5 : 3} />
        ))}
      </svg>
    </div>
  );
}
