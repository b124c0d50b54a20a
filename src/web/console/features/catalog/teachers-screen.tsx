import { Avatar, Group, Paper } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { mediaUrl } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { LEVEL_LABELS } from '../../../shared/teacher-labels.ts';
import { addOnce } from '../../ui/add-once.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { Waitlists } from '../../ui/waitlists.tsx';
import { loginLabel, TeacherStatus } from './labels.tsx';
import { NameAndZone, TermsFields, type TeacherFields } from './teacher-fields.tsx';

export function TeachersScreen(): ReactNode {
  const teachers = useApi('GET /console/teachers', {});
  return (
    <Page
      title={m.catalog_teachers()}
      actions={
        <DialogButton label={m.catalog_add_teacher()}>{(close) => <NewTeacherDialog onClose={close} />}</DialogButton>
      }
    >
      <Loaded query={teachers}>
        {(rows) => (
          <Paper p="md">
            <DataTable
              label={m.catalog_teachers()}
              rows={[...rows].sort((a, b) => Number(a.archived) - Number(b.archived))}
              empty={m.catalog_no_teachers()}
              icon={GraduationCap}
              columns={[
                {
                  title: m.catalog_teacher(),
                  cell: ({ id, nickname, avatar }) => (
                    <Group gap="sm" wrap="nowrap">
                      <Avatar src={mediaUrl(avatar)} alt="" size={32} />
                      <TextLink to={`/teachers/${id}`}>{nickname}</TextLink>
                    </Group>
                  ),
                },
                { title: m.catalog_status(), cell: (teacher) => <TeacherStatus teacher={teacher} /> },
                { title: m.teacher_level(), cell: ({ level }) => LEVEL_LABELS[level]() },
                { title: m.catalog_zone(), cell: ({ zoneName }) => zoneName },
                { title: m.catalog_login(), cell: loginLabel },
                { title: m.catalog_courses(), kind: 'figure', cell: ({ courseIds }) => courseIds.length },
                { title: m.catalog_price_factor(), kind: 'figure', cell: ({ rate }) => rate },
              ]}
            />
          </Paper>
        )}
      </Loaded>
      <Waitlists />
    </Page>
  );
}

function NewTeacherDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const form = useRecordForm<TeacherFields, { id: string }>({
    saved: {
      nickname: '',
      zoneId: '',
      level: 'BRONZE',
      country: 'US',
      accent: 'AMERICAN',
      rate: 1,
      courseIds: [],
    },
    send: ({ values, requestId }) => addOnce('POST /console/teacher', { ...values, requestId }),
    onSaved: ({ id }) => navigate({ to: `/teachers/${id}`, ignoreBlocker: true }),
  });
  return (
    <FormDialog title={m.catalog_add_teacher()} size="xl" action={form} onSubmit={form.submit} onClose={onClose}>
      <NameAndZone {...form} />
      <TermsFields {...form} />
    </FormDialog>
  );
}
