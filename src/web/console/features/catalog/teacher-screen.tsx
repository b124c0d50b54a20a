import { Button, Group, TextInput } from '@mantine/core';
import { Link, useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { EditedTeacher, Input } from '../../../../contract/api.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { newRequestId } from '../../../shared/request-id.ts';
import { useTask } from '../../../shared/use-action.ts';
import { addOnce } from '../../ui/add-once.ts';
import { useIdParam } from '../../ui/address.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Page } from '../../ui/page.tsx';
import { Waitlists } from '../../ui/waitlists.tsx';
import { HandoverDialog } from './handover-dialog.tsx';
import { loginLabel, TeacherStatus } from './labels.tsx';
import { RetireButtons } from './retire-buttons.tsx';
import { TeacherForm } from './teacher-form.tsx';

export function TeacherScreen(): ReactNode {
  const teacher = useApi('GET /console/teacher', { teacherId: useIdParam() });
  return <Loaded query={teacher}>{(loaded) => <TeacherPage key={loaded.id} teacher={loaded} />}</Loaded>;
}

function TeacherPage({ teacher }: { teacher: EditedTeacher }): ReactNode {
  const navigate = useNavigate();
  const isOwner = useMe().role === 'OWNER';
  const { id: teacherId, nickname, archived } = teacher;
  const login = teacher.login ?? teacher.deactivatedLogin;
  const erase = async (): Promise<void> => {
    await api('DELETE /console/teacher', { teacherId });
    await navigate({ to: '/teachers', ignoreBlocker: true });
  };
  const actions = (
    <>
      <Button component={Link} to={`/teachers/${teacherId}/week`} variant="light">
        {m.catalog_week()}
      </Button>
      <Button component={Link} to={`/teachers/${teacherId}/availability`} variant="light">
        {m.catalog_availability()}
      </Button>
      <DialogButton offered={!archived} label={m.handover_button()} variant="light">
        {(close) => <HandoverDialog teacher={teacher} onClose={close} />}
      </DialogButton>
      {isOwner && !login && !archived && (
        <DialogButton label={m.catalog_give_login()} variant="light">
          {(close) => <LoginDialog teacher={teacher} onClose={close} />}
        </DialogButton>
      )}
      {isOwner && teacher.deactivatedLogin && (
        <Button component={Link} to="/staff" variant="light">
          {m.school_logins()}
        </Button>
      )}
      <RetireButtons
        name={nickname}
        archived={archived}
        text={m.catalog_archive_teacher_text()}
        setArchived={(wanted) => api('PUT /console/teacher/archived', { teacherId, archived: wanted })}
        erase={login ? undefined : erase}
      />
    </>
  );
  const hint = (
    <Group gap="xs">
      <TeacherStatus teacher={teacher} />
      {loginLabel(teacher)}
    </Group>
  );
  return (
    <Page title={nickname} hint={hint} actions={actions}>
      <Waitlists teacherId={teacherId} />
      <TeacherForm teacher={teacher} />
    </Page>
  );
}

function LoginDialog({ teacher, onClose }: { teacher: EditedTeacher; onClose: () => void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const [email, setEmail] = useState('');
  const add = useTask((login: Input<'POST /console/staff'>) => addOnce('POST /console/staff', login), {
    inline: true,
    success: m.console_saved,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.catalog_give_login()}
      action={add}
      onSubmit={() => add.run({ requestId, email, name: teacher.nickname, role: 'TEACHER', teacherId: teacher.id })}
      onClose={onClose}
    >
      <TextInput
        inputMode="email"
        autoCapitalize="none"
        required
        withAsterisk={false}
        data-autofocus
        label={m.console_email()}
        description={m.catalog_give_login_hint()}
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
    </FormDialog>
  );
}
