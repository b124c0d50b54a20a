import { Button, Fieldset, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { readSessionStorageValue, useSessionStorage } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { MeetingInFull, PupilInFull } from '../../../../contract/api.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { FormAlert } from '../../ui/form-alert.tsx';
import { useMe } from '../../ui/me.ts';
import { useRecordForm, type Draft } from '../../ui/use-record-form.ts';
import { FromTheRoom, LastComment, PupilHeading } from './meeting-parts.tsx';
import { ReportFields, type Classmate } from './report-fields.tsx';
import { attendanceOf, faultsOf, hasNewLinks, reportOf, type Report } from './report.ts';

/** Keyed by arrangement id. */
type Reports = Record<string, Partial<Report>>;

/** Every child of a meeting, saved together. */
export function RecordForm({ meeting }: { meeting: MeetingInFull }): ReactNode {
  const { id: meetingId, state, pupils } = meeting;
  const key = `report-${useMe().id}-${meetingId}`;
  // An earlier release kept only the typing, under the bare key.
  const [defaultValue] = useState(() => ({
    typed: readSessionStorageValue<Reports>({ key, defaultValue: {} }),
    was: {},
  }));
  // A phone may reload the tab while she fetches a recording's link from another app.
  const [draft, setDraft] = useSessionStorage<Draft<Reports>>({
    key: `${key}-draft`,
    defaultValue,
    getInitialValueInEffect: false,
    sync: false,
  });
  const [wasTried, setWasTried] = useState(false);

  const open = state === 'COMING' ? [] : pupils.filter(({ status }) => status !== 'CANCELED');
  const toSendOf = (changes: Partial<Reports>): PupilInFull[] =>
    open.filter(({ status, arrangementId }) => status === 'BOOKED' || changes[arrangementId]);
  const form = useRecordForm<Reports>({
    saved: Object.fromEntries(pupils.map((pupil) => [pupil.arrangementId, reportOf(pupil)])),
    memory: [draft, setDraft],
    send({ values, changes }) {
      const attendances = (reports: Partial<Reports>): ReturnType<typeof attendanceOf>[] =>
        toSendOf(changes).map((pupil) =>
          attendanceOf(
            pupil,
            reportOf(pupil, reports[pupil.arrangementId]),
            hasNewLinks(pupil, reportOf(pupil, values[pupil.arrangementId])),
          ),
        );
      // No stars means that the child had no report yet.
      const was = attendances(changes.was).filter((lesson) => 'star' in lesson && lesson.star > 0);
      return api('PUT /console/meeting/record', { meetingId, lessons: attendances(values), was: { lessons: was } });
    },
  });

  const reportOn = (pupil: PupilInFull): Report => reportOf(pupil, form.values[pupil.arrangementId]);
  // In a group, she rates one child and starts each of the others from that.
  function classmateOf(pupil: PupilInFull): Classmate | undefined {
    const rated = open
      .slice(0, open.indexOf(pupil))
      .filter((each) => reportOn(each).star > 0 && !reportOn(each).isAbsent);
    const nearest = rated.at(-1);
    return nearest && { nickname: nearest.nickname, report: reportOn(nearest) };
  }
  const toSend = toSendOf(form.changes);
  const hasFaults = toSend.some((pupil) => Object.keys(faultsOf(pupil, reportOn(pupil))).length > 0);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setWasTried(hasFaults);
        if (!hasFaults) form.submit();
      }}
    >
      <Stack maw={720}>
        {pupils.map((pupil) => {
          const { arrangementId, nickname } = pupil;
          const report = reportOn(pupil);
          return (
            <Paper key={arrangementId} p="md">
              <Fieldset variant="unstyled" aria-label={nickname} disabled={form.pending}>
                <Stack gap="sm">
                  <PupilHeading pupil={pupil} />
                  {pupil.status === 'BOOKED' && <LastComment pupil={pupil} />}
                  {open.includes(pupil) && <FromTheRoom pupil={pupil} />}
                  {open.includes(pupil) ? (
                    <ReportFields
                      meeting={meeting}
                      pupil={pupil}
                      report={report}
                      classmate={classmateOf(pupil)}
                      faults={wasTried ? faultsOf(pupil, report) : {}}
                      onChange={(edit) => form.edit({ [arrangementId]: { ...report, ...edit } })}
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
        <FormAlert form={wasTried && hasFaults ? { refusal: m.teaching_has_faults() } : form} />
        <Group gap="xs">
          {open.length > 0 && (
            <Button type="submit" size="md" flex="1" loading={form.pending} disabled={toSend.length === 0}>
              {m.console_save()}
            </Button>
          )}
          {form.isEdited && (
            <Button variant="default" size="md" onClick={form.discard}>
              {m.teaching_discard()}
            </Button>
          )}
        </Group>
      </Stack>
    </form>
  );
}
