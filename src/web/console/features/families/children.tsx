import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Student } from '../../../../contract/api.ts';
import { GENDERS } from '../../../../contract/enums.ts';
import { MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { GENDER_LABELS } from '../../../shared/gender-labels.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { addOnce } from '../../ui/add-once.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { EnrollDialog } from './enroll-dialog.tsx';
import { ChangeButton, RowButton, useFamily } from './family.tsx';

export function Children(): ReactNode {
  const query = useApi('GET /console/family/student/findByParentId', { familyId: useFamily().id });
  return (
    <Section
      title={m.families_children()}
      actions={<ChangeButton label={m.families_add_child()}>{(close) => <ChildDialog onClose={close} />}</ChangeButton>}
    >
      <Loaded query={query}>
        {(children) => (
          <DataTable
            label={m.families_children()}
            rows={children}
            empty={m.families_no_children()}
            columns={[
              {
                title: m.families_nickname(),
                cell: ({ id, nickname }) => <TextLink to={`/pupils/${id}`}>{nickname}</TextLink>,
              },
              { title: m.families_name(), cell: ({ name }) => name },
              { title: m.students_gender(), cell: ({ gender }) => GENDER_LABELS[gender]() },
              { title: m.families_birthday(), cell: ({ birthday }) => birthday && formatDate(birthday) },
              {
                title: m.console_actions(),
                kind: 'buttons',
                cell: (child) => (
                  <>
                    <RowButton label={m.families_enroll()} about={child.nickname}>
                      {(close) => <EnrollDialog child={child} onClose={close} />}
                    </RowButton>
                    <RowButton label={m.console_edit()} about={child.nickname}>
                      {(close) => <ChildDialog child={child} onClose={close} />}
                    </RowButton>
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

/** Edits `child`, or adds a child. */
function ChildDialog({ child, onClose }: { child?: Student; onClose: () => void }): ReactNode {
  const familyId = useFamily().id;
  const { nickname = '', name = '', gender = 'UNKNOWN', birthday } = child ?? {};
  const form = useRecordForm({
    saved: { nickname, name, gender, birthday: birthday ?? '' },
    send: ({ values, changes, requestId }) =>
      child
        ? api('PUT /console/family/student/updateInfo', { ...changes, familyId, id: child.id })
        : addOnce('POST /console/family/student', { ...values, familyId, requestId }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title={child ? m.families_edit_child() : m.families_add_child()}
      action={form}
      onClose={onClose}
      onSubmit={form.submit}
    >
      <TextInput
        label={m.families_nickname()}
        description={m.families_nickname_hint()}
        required
        data-autofocus
        maxLength={MAX_NAME_LENGTH}
        {...form.field('nickname')}
      />
      <TextInput label={m.families_name()} required maxLength={MAX_NAME_LENGTH} {...form.field('name')} />
      <SimpleGrid cols={2}>
        <NativeSelect
          label={m.students_gender()}
          data={GENDERS.map((value) => ({ value, label: GENDER_LABELS[value]() }))}
          {...form.field('gender')}
        />
        <TextInput
          label={m.families_birthday()}
          type="date"
          required={child?.birthday !== null}
          {...form.field('birthday')}
        />
      </SimpleGrid>
    </FormDialog>
  );
}
