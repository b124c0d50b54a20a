import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useRequestIds } from '../../../shared/use-request-ids.ts';
import { FormDialog } from '../form-dialog.tsx';
import { PlanPreview } from '../plan-preview.tsx';
import { usePreviewed } from '../use-previewed.ts';

interface Props {
  /** Undefined until every field has been filled in. */
  choice: { familyId: string; enrollmentId: string; teacherId?: string; startDateTime: string } | undefined;
  title: string;
  onClose: () => void;
  /** Under the preview. */
  note?: string;
  /** The fields: a family's page asks for the time, and the timetable for the child. */
  children: ReactNode;
}

export function ExtraLessonDialog({ choice, note, children, ...dialog }: Props): ReactNode {
  const requestIdOf = useRequestIds();
  const book = usePreviewed('POST /console/family/arrangement/extra', {
    draft: choice,
    success: m.extra_done,
    onSuccess: dialog.onClose,
  });
  const lesson = book.preview?.booked.find(({ extra }) => extra);
  return (
    <FormDialog
      {...dialog}
      confirm={m.timetable_book()}
      size="lg"
      disabled={!book.preview}
      action={book}
      onSubmit={() => choice && book.run({ ...choice, requestId: requestIdOf(choice) })}
    >
      {children}
      <PlanPreview change={book}>
        {note && <Text size="sm">{note}</Text>}
        {lesson && <Text size="sm">{m.timetable_extra_cost({ lessons: m.lessons({ count: lesson.cost }) })}</Text>}
      </PlanPreview>
    </FormDialog>
  );
}
