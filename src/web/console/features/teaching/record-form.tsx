import { Button, Fieldset, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { Meeting, Pupil } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { useAction } from '../../../shared/use-action.ts';
import { useMe } from '../../ui/me.ts';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';
import { UnsavedGuard } from '../../ui/unsaved-guard.tsx';
import { LastComment, PupilHeading } from './meeting-parts.tsx';
import { ReportFields } from './report-fields.tsx';
import { attendanceOf, faultsOf, reportOf, type Report } from './report.ts';

const NO_EDITS = {};

/** Every child of a meeting, saved together. */
export function RecordForm({ meeting: { id: meetingId, state, pupils } }: { meeting: Meeting }): ReactNode {
  // A phone may reload the tab while she fetches a recording's link from another app.
  const [edits, setEdits, discard] = useSessionStorage<Partial<Record<string, Partial<Report>>>>({
    key: `report-${useMe().id}-${meetingId}`,
    defaultValue: NO_EDITS,
    getInitialValueInEffect: false,
  });
  const [wasTried, setWasTried] = useState(false);
  const record = useAction('PUT /console/meeting/record', {
    inline: true,
    success: m.console_saved,
    async onSuccess() {
      // The saved text must arrive first, or the fields would blink empty.
      await queryClient.invalidateQueries({ queryKey: ['GET /console/teaching/meeting'] });
      discard();
    },
  });

  const reportOn = (pupil: Pupil): Report => reportOf(pupil, edits[pupil.arrangementId]);
  const open = state === 'COMING' ? [] : pupils.filter(({ status }) => status !== 'CANCELED');
  const toSend = open.filter(({ status, arrangementId }) => status === 'BOOKED' || edits[arrangementId]);
  const isEdited = open.some(({ arrangementId }) => edits[arrangementId]);
  const hasFaults = toSend.some((pupil) => Object.keys(faultsOf(reportOn(pupil))).length > 0);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setWasTried(hasFaults);
        if (!hasFaults) record.run({ meetingId, lessons: toSend.map((pupil) => attendanceOf(pupil, reportOn(pupil))) });
      }}
    >
      <Stack maw={720}>
        {pupils.map((pupil) => {
          const { arrangementId, nickname } = pupil;
          const report = reportOn(pupil);
          return (
            <Paper key={arrangementId} p="md">
              <Fieldset variant="unstyled" aria-label={nickname} disabled={record.pending}>
                <Stack gap="sm">
                  <PupilHeading pupil={pupil} />
                  {pupil.status === 'BOOKED' && <LastComment pupil={pupil} />}
                  {open.includes(pupil) ? (
                    <ReportFields
                      report={report}
                      faults={wasTried ? faultsOf(report) : {}}
                      asksAttendance={pupil.status === 'BOOKED'}
                      onChange={(edit) => setEdits({ ...edits, [arrangementId]: { ...edits[arrangementId], ...edit } })}
                    />
                  ) : (
                    report.remark && <Textarea label={m.teaching_unsent()} value={report.remark} autosize readOnly />
                  )}
                </Stack>
              </Fieldset>
            </Paper>
          );
        })}
        {state === 'COMING' && <Text c="dimmed">{m.teaching_not_started()}</Text>}
        <RefusalAlert text={wasTried && hasFaults ? m.teaching_has_faults() : record.refusal} />
        {open.length > 0 && (
          <Group gap="xs">
            <Button type="submit" size="md" flex="1" loading={record.pending} disabled={toSend.length === 0}>
              {m.console_save()}
            </Button>
            {isEdited && (
              <Button variant="default" size="md" onClick={discard}>
                {m.teaching_discard()}
              </Button>
            )}
          </Group>
        )}
      </Stack>
      {isEdited && <UnsavedGuard />}
    </form>
  );
}
