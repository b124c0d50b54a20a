import { Radio, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';
import { useAction } from '../../shared/use-action.ts';
import { FormDialog } from './form-dialog.tsx';
import { Loaded } from './loaded.tsx';
import { substituteNotes } from './substitute-notes.ts';

export function SubstituteDialog({ meetingId, onClose }: { meetingId: string; onClose: () => void }): ReactNode {
  const [teacherId, setTeacherId] = useState('');
  const query = useApi('GET /console/meeting/substitutes', { meetingId });
  const give = useAction('PUT /console/meeting/substitute', {
    inline: true,
    success: m.console_saved,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.teaching_substitute()}
      action={give}
      confirm={m.teaching_confirm()}
      disabled={!teacherId}
      onSubmit={() => give.run({ meetingId, teacherId })}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(teachers) => (
          <Radio.Group
            label={teachers.length > 0 ? m.teaching_free_teachers() : m.teaching_nobody_free()}
            description={m.teaching_substitute_hint()}
            value={teacherId}
            onChange={setTeacherId}
          >
            <Stack gap="xs" mt="sm" p={4} mah="50vh" style={{ overflowY: 'auto' }}>
              {teachers.map((each) => (
                <Radio key={each.id} value={each.id} label={each.nickname} description={substituteNotes(each)} />
              ))}
            </Stack>
          </Radio.Group>
        )}
      </Loaded>
    </FormDialog>
  );
}
