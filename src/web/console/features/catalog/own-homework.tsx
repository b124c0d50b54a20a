import { Anchor, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { LocalizedText } from '../../../../contract/api.ts';
import { HOMEWORK_LIMITS } from '../../../../contract/homework.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { inMyLanguage, LocalizedField } from '../../ui/localized-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';

interface Lesson {
  lessonId: string;
  name: string;
}

/** A line under a syllabus lesson's name, which opens its homework for editing. */
export function OwnHomework({ courseId, ...lesson }: Lesson & { courseId: string }): ReactNode {
  const all = useApi('GET /console/course/homework', { courseId }).data;
  const homework = all?.find(({ lessonId }) => lessonId === lesson.lessonId)?.homework;
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <div style={{ visibility: all ? undefined : 'hidden' }}>
      <Anchor
        component="button"
        type="button"
        size="xs"
        c={homework && 'dimmed'}
        ta="start"
        mih={24}
        lineClamp={1}
        onClick={open}
      >
        {homework ? m.homework_of_lesson({ text: inMyLanguage(homework) }) : m.homework_add()}
      </Anchor>
      {isOpen && <HomeworkDialog {...lesson} homework={homework ?? { en: '' }} onClose={close} />}
    </div>
  );
}

function HomeworkDialog(props: Lesson & { homework: LocalizedText; onClose: () => void }): ReactNode {
  const { lessonId, name, homework, onClose } = props;
  const form = useRecordForm({
    saved: { homework },
    send: ({ values, changes }) =>
      api('PUT /console/course/homework', { lessonId, ...values, was: { homework, ...changes.was } }),
    onSaved: onClose,
  });
  return (
    <FormDialog title={name} action={form} onSubmit={form.submit} onClose={onClose}>
      <Text size="sm" c="dimmed">
        {m.homework_own_text()}
      </Text>
      <LocalizedField
        label={m.homework_title()}
        maxLength={HOMEWORK_LIMITS.text}
        multiline
        {...form.field('homework')}
      />
    </FormDialog>
  );
}
