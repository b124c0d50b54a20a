import type { Input, PupilInFull } from '../../../../contract/api.ts';
import {
  lengthOf,
  MAX_COMMENT_LENGTH,
  MAX_LINK_LENGTH,
  MAX_RECORDINGS,
  WEB_ADDRESS,
} from '../../../../contract/field-rules.ts';
import type { SkillLevel } from '../../../../contract/skills.ts';
import { trimText } from '../../../../contract/typed/characters.ts';
import { m } from '../../../shared/messages.ts';

export type Levels = Partial<Record<string, SkillLevel>>;

/** What the teacher has entered about one child. */
export interface Report {
  isAbsent: boolean;
  /** Stars given by the teacher; 0 until chosen. */
  star: number;
  /** The level chosen for each skill. Skills may be left unrated. */
  levels: Levels;
  /** Empty for none. */
  recommendedCourseId: string;
  remark: string;
  /** Empty for none. */
  homework: string;
  /** One on each line. */
  links: string;
}

export type Faults = Partial<Record<keyof Report, string>>;

/** The saved report with her edits on top. A child who has been recorded as present stays so. */
export function reportOf(pupil: PupilInFull, edits?: Partial<Report>): Report {
  const saved = {
    star: pupil.star ?? 0,
    levels: levelsOf(pupil, 'level'),
    recommendedCourseId: pupil.recommendedCourseId ?? '',
    remark: pupil.remark ?? '',
    homework: pupil.homework.text,
    links: pupil.recordings.join('\n'),
  };
  return { ...saved, ...edits, isAbsent: pupil.status === 'BOOKED' && (edits?.isAbsent ?? pupil.seemsAbsent) };
}

export function levelsOf({ skills }: PupilInFull, which: 'level' | 'lastLevel'): Levels {
  return Object.fromEntries(skills.flatMap((skill) => (skill[which] ? [[skill.id, skill[which]]] : [])));
}

/** Unchanged links are neither checked nor sent, because the demo's are paths, which the API refuses. */
export function hasNewLinks(pupil: PupilInFull, { links }: Report): boolean {
  return links !== reportOf(pupil).links;
}

export function faultsOf(pupil: PupilInFull, report: Report): Faults {
  const { isAbsent, star, remark } = report;
  const links = hasNewLinks(pupil, report) ? report.links : '';
  if (isAbsent) return {};
  const badLink = split(links).find((link) => !WEB_ADDRESS.test(link) || lengthOf(link) > MAX_LINK_LENGTH);
  return {
    ...(star === 0 && { star: m.teaching_stars_missing() }),
    ...(lengthOf(trimText(remark)) > MAX_COMMENT_LENGTH && {
      remark: m.teaching_too_long({ max: MAX_COMMENT_LENGTH }),
    }),
    ...(split(links).length > MAX_RECORDINGS && { links: m.teaching_too_many_links({ max: MAX_RECORDINGS }) }),
    ...(badLink && { links: m.teaching_bad_link({ link: badLink.slice(0, 40), max: MAX_LINK_LENGTH }) }),
  };
}

export function attendanceOf(
  { arrangementId, skills }: PupilInFull,
  { isAbsent, star, levels, recommendedCourseId, remark, homework, links }: Report,
  withLinks: boolean,
): Input<'PUT /console/meeting/record'>['lessons'][number] {
  return isAbsent
    ? { arrangementId, outcome: 'ABSENT_STUDENT' }
    : {
        arrangementId,
        outcome: 'FINISHED',
        star,
        remark,
        homework,
        recordings: withLinks ? split(links) : undefined,
        skills: skills.flatMap(({ id }) => (levels[id] ? { id, level: levels[id] } : [])),
        recommendedCourseId: recommendedCourseId || null,
      };
}

function split(links: string): string[] {
  return links.split(/\s+/).map(trimText).filter(Boolean);
}
