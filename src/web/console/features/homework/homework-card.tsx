import { Badge, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Homework } from '../../../../contract/api.ts';
import { formatDay, formatDayTime } from '../../../shared/dates.ts';
import { nameHomeworkFile } from '../../../shared/homework-labels.ts';
import { m } from '../../../shared/messages.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { AnswerDialog, AnswerForm } from './answer-form.tsx';
import { HandedInFile } from './handed-in-file.tsx';

const AS_TYPED = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

export function HomeworkCard({ homework }: { homework: Homework }): ReactNode {
  const { status, studentNickname: child, handedInDateTime, answer, files } = homework;
  const isWaiting = status === 'HANDED_IN';
  const shown = files.filter(({ answered }) => answered !== isWaiting);
  const answerBy = isWaiting ? m.homework_earlier_answer_by : m.homework_answer_by;
  return (
    <Paper component="section" aria-label={m.homework_of({ child })} p="md">
      <Stack gap="sm">
        <div>
          <Group gap="xs">
            <Title order={2} size="h4" style={AS_TYPED}>
              {child}
            </Title>
            {isWaiting && answer && <Badge variant="light">{m.homework_second_try()}</Badge>}
            <Text size="sm" c="dimmed" ml="auto">
              {handedInDateTime && m.homework_handed_in_at({ when: formatDayTime(handedInDateTime) })}
            </Text>
          </Group>
          <Text size="sm" c="dimmed">
            {m.homework_lesson_with({
              course: homework.courseName,
              lesson: homework.lessonFullName,
              day: formatDay(homework.lessonDateTime),
              teacher: homework.teacherNickname,
            })}
          </Text>
        </div>
        <Text style={AS_TYPED}>{homework.text}</Text>
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs" style={{ alignItems: 'center' }}>
          {shown.map((file) => (
            <HandedInFile key={file.id} file={file} name={nameHomeworkFile(file, shown)} />
          ))}
          {shown.length === 0 && <Text c="dimmed">{m.homework_erased()}</Text>}
        </SimpleGrid>
        {answer && (
          <Paper p="sm" bg="var(--page)">
            <Text size="sm" fw={700}>
              {answerBy({ teacher: answer.by })}
            </Text>
            <Text style={AS_TYPED}>{answer.text}</Text>
          </Paper>
        )}
        {isWaiting ? (
          <AnswerForm homework={homework} />
        ) : (
          <DialogButton label={m.homework_edit_answer()} variant="default">
            {(close) => <AnswerDialog homework={homework} onClose={close} />}
          </DialogButton>
        )}
      </Stack>
    </Paper>
  );
}
