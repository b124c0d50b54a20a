import { Group, Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EditedCourse } from '../../../../contract/api.ts';
import { LANGUAGES } from '../../../../contract/enums.ts';
import { syllabusOf } from '../../../../contract/syllabus.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useTask } from '../../../shared/use-action.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { inMyLanguage } from '../../ui/localized-field.tsx';
import { Section } from '../../ui/page.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { OrderButtons } from '../../ui/order-buttons.tsx';
import { OwnHomework } from './own-homework.tsx';
import { CourseSlidesButton, LessonSlidesButton } from './slides/buttons.tsx';
import { UnitDialog } from './unit-dialog.tsx';

type Unit = EditedCourse['units'][number];
type Lesson = Unit['lessons'][number];

export function Syllabus({ course }: { course: EditedCourse }): ReactNode {
  const { id: courseId, units } = course;
  const canGrow = !course.trial || course.lessonCount === 0;
  const save = (edited: Unit[], removedLessonIds?: string[]): Promise<null> =>
    api('PUT /console/course/syllabus', {
      courseId,
      units: syllabusOf({ units: edited }),
      removedLessonIds,
      was: { units: syllabusOf(course) },
    });
  const reorder = useTask((reordered: Unit[]) => save(reordered));
  const remove = (lesson: Lesson): Promise<null> =>
    save(
      units.map((unit) => ({ ...unit, lessons: unit.lessons.filter((each) => each !== lesson) })),
      [lesson.id],
    );
  // With the headings in the list, one step carries a lesson into the next unit.
  const rows = units.flatMap((unit, index) => [...(index > 0 ? [unit] : []), ...unit.lessons]);
  const regroup = (moved: (Unit | Lesson)[]): Unit[] => {
    const regrouped = units.slice(0, 1).map((unit): Unit => ({ ...unit, lessons: [] }));
    for (const row of moved) {
      if ('lessons' in row) regrouped.push({ ...row, lessons: [] });
      else regrouped.at(-1)?.lessons.push(row);
    }
    return regrouped;
  };

  return (
    <Section
      title={m.catalog_syllabus()}
      hint={units.length > 0 ? m.catalog_syllabus_hint() : m.catalog_no_lessons()}
      actions={
        <>
          {course.lessonCount > 0 && <CourseSlidesButton course={course} />}
          {canGrow && (
            <DialogButton label={m.catalog_add_unit()} variant="light" size="xs">
              {(close) => <UnitDialog course={course} mode="add" onClose={close} />}
            </DialogButton>
          )}
        </>
      }
    >
      {units.map((unit, index) => (
        <div key={unit.id}>
          <Group gap="xs" p="xs" bg="var(--page)" bdrs="md">
            <Title order={3} size="h5" flex="1 1 240px">
              {inMyLanguage(unit.name)}
            </Title>
            {canGrow && (
              <DialogButton label={m.catalog_add_lessons()} variant="default" size="xs">
                {(close) => <UnitDialog course={course} unitId={unit.id} mode="add" onClose={close} />}
              </DialogButton>
            )}
            <DialogButton label={m.catalog_rename()} variant="default" size="xs">
              {(close) => <UnitDialog course={course} unitId={unit.id} mode="rename" onClose={close} />}
            </DialogButton>
            <Group gap={0}>
              <OrderButtons name={inMyLanguage(unit.name)} items={units} index={index} onReorder={reorder.run} />
            </Group>
          </Group>
          <Table aria-label={inMyLanguage(unit.name)} verticalSpacing={4} layout="fixed">
            <Table.Tbody>
              {unit.lessons.map((lesson) => (
                <LessonRow key={lesson.id} courseId={courseId} lesson={lesson} remove={remove}>
                  <OrderButtons
                    name={inMyLanguage(lesson.name)}
                    items={rows}
                    index={rows.indexOf(lesson)}
                    onReorder={(moved) => reorder.run(regroup(moved))}
                  />
                </LessonRow>
              ))}
            </Table.Tbody>
          </Table>
        </div>
      ))}
    </Section>
  );
}

interface RowProps {
  courseId: string;
  lesson: Lesson;
  remove: (lesson: Lesson) => Promise<null>;
  children: ReactNode;
}

function LessonRow({ courseId, lesson, remove, children }: RowProps): ReactNode {
  const { number, name, removable } = lesson;
  const shown = inMyLanguage(name);
  const others = LANGUAGES.map((language) => name[language]).filter((text) => text && text !== shown);
  return (
    <Table.Tr>
      <Table.Td w={44} c="dimmed">
        {number}
      </Table.Td>
      <Table.Td style={{ overflowWrap: 'anywhere' }}>
        {shown}
        <Text span inherit c="dimmed" ml="sm" visibleFrom="sm">
          {others.join(' · ')}
        </Text>
        <LessonSlidesButton courseId={courseId} lessonId={lesson.id} name={shown} />
        <OwnHomework courseId={courseId} lessonId={lesson.id} name={shown} />
      </Table.Td>
      <Table.Td w={152}>
        <Group gap={0} justify="flex-end" wrap="nowrap">
          {removable && (
            <ConfirmButton
              variant="subtle"
              color="gray"
              size="compact-xs"
              h={28}
              label={m.catalog_remove()}
              title={m.catalog_remove_named({ name: shown })}
              text={m.catalog_remove_lesson_text()}
              task={() => remove(lesson)}
            />
          )}
          {children}
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}
