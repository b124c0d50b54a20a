import { Button, Group, Input, Rating, SegmentedControl, Text, Textarea } from '@mantine/core';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MeetingInFull, PupilInFull } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { HomeworkField } from './homework-field.tsx';
import { RecommendField } from './recommend-field.tsx';
import { levelsOf, type Faults, type Report } from './report.ts';
import { SkillField } from './skill-field.tsx';

/** A child of the same group who has been rated. */
export interface Classmate {
  nickname: string;
  report: Report;
}

interface Props {
  meeting: MeetingInFull;
  pupil: PupilInFull;
  report: Report;
  classmate: Classmate | undefined;
  faults: Faults;
  onChange: (edit: Partial<Report>) => void;
}

// The fields are of the size `md`, since an iPhone zooms in on smaller ones.
export function ReportFields({ meeting, pupil, report, classmate, faults, onChange }: Props): ReactNode {
  return (
    <>
      {pupil.status === 'BOOKED' && (
        <SegmentedControl
          aria-label={m.teaching_attendance()}
          size="md"
          value={report.isAbsent ? 'absent' : 'present'}
          onChange={(value) => onChange({ isAbsent: value === 'absent' })}
          data={[
            { value: 'present', label: m.teaching_present() },
            { value: 'absent', label: m.teaching_absent() },
          ]}
        />
      )}
      {report.isAbsent ? (
        <Text size="sm">{m.teaching_absent_text()}</Text>
      ) : (
        <>
          {pupil.status === 'BOOKED' && <Shortcuts pupil={pupil} classmate={classmate} onChange={onChange} />}
          <Input.Wrapper label={m.teaching_stars()} labelElement="div" size="md" error={faults.star}>
            <Rating
              role="radiogroup"
              aria-label={m.teaching_stars()}
              emptySymbol={<Star size={40} strokeWidth={1} color="var(--control-line)" aria-hidden />}
              fullSymbol={<Star size={40} strokeWidth={1} color="var(--star)" fill="var(--star)" aria-hidden />}
              value={report.star}
              getSymbolLabel={(count) => m.teaching_stars_of_five({ count })}
              onChange={(star) => onChange({ star })}
            />
          </Input.Wrapper>
          {pupil.skills.map((skill) => (
            <SkillField
              key={skill.id}
              skill={skill}
              value={report.levels[skill.id]}
              onChange={(level) => onChange({ levels: { ...report.levels, [skill.id]: level } })}
            />
          ))}
          {meeting.isTrial && (
            <RecommendField
              courses={meeting.coursesToRecommend}
              value={report.recommendedCourseId}
              onChange={(recommendedCourseId) => onChange({ recommendedCourseId })}
            />
          )}
          <Textarea
            label={m.teaching_comment()}
            size="md"
            autosize
            minRows={3}
            value={report.remark}
            error={faults.remark}
            onChange={({ target }) => onChange({ remark: target.value })}
          />
          <HomeworkField
            saved={pupil.homework}
            value={report.homework}
            onChange={(homework) => onChange({ homework })}
          />
          <Textarea
            label={m.teaching_links()}
            placeholder={m.teaching_links_hint()}
            size="md"
            autosize
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={report.links}
            error={faults.links}
            onChange={({ target }) => onChange({ links: target.value })}
          />
        </>
      )}
    </>
  );
}

/** Buttons that copy earlier ratings. Nothing is prefilled, since a level that nobody chose would mislead. */
function Shortcuts({ pupil, classmate, onChange }: Pick<Props, 'pupil' | 'classmate' | 'onChange'>): ReactNode {
  const last = levelsOf(pupil, 'lastLevel');
  const hasLast = Object.keys(last).length > 0;
  if (!hasLast && !classmate) return null;
  return (
    <Group gap="xs">
      {hasLast && (
        <Button variant="light" onClick={() => onChange({ levels: last })}>
          {m.skills_same_as_last()}
        </Button>
      )}
      {classmate && (
        <Button
          variant="light"
          onClick={() =>
            onChange({
              star: classmate.report.star,
              levels: classmate.report.levels,
              homework: classmate.report.homework,
            })
          }
        >
          {m.skills_same_as_child({ child: classmate.nickname })}
        </Button>
      )}
    </Group>
  );
}
