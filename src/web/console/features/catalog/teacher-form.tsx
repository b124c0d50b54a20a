import { Button, Checkbox, Group, Paper, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EditedTeacher, LocalizedText } from '../../../../contract/api.ts';
import { CATALOG_LIMITS as MAX } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { FormAlert } from '../../ui/form-alert.tsx';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { Section } from '../../ui/page.tsx';
import { PictureField } from '../../ui/picture-field.tsx';
import { useRecordForm, type Edits } from '../../ui/use-record-form.ts';
import { ClassroomChoice } from './classroom-choice.tsx';
import { NameAndZone, TermsFields } from './teacher-fields.tsx';

interface Certificate {
  name: LocalizedText;
  photo?: string;
}

type Fields = Omit<EditedTeacher, 'certificates'> & { certificates: Certificate[] };

/** A teacher's own profile is the same form, without the fields that only staff can set. */
export function TeacherForm({ teacher, isOwn }: { teacher: EditedTeacher; isOwn?: boolean }): ReactNode {
  const form = useRecordForm<Fields>({
    saved: teacher,
    send: ({ changes }) =>
      api(isOwn ? 'PUT /console/teacher/profile' : 'PUT /console/teacher', { ...changes, teacherId: teacher.id }),
  });
  const { isEdited } = form;
  const textOf = (field: 'videoUrl' | 'classroomUrl' | 'passcode', maxLength: number): TextInput.Props => ({
    maxLength,
    inputMode: field === 'passcode' ? 'text' : 'url',
    autoCapitalize: 'none',
    ...form.field(field),
  });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
    >
      <Stack>
        <Section title={m.catalog_about()}>
          <NameAndZone {...form} />
          <PictureField label={m.catalog_photo()} {...form.field('avatar')} />
          <LocalizedField
            label={m.catalog_introduction()}
            multiline
            maxLength={MAX.introduction}
            {...form.field('introduction')}
          />
          <TextInput label={m.catalog_video()} description={m.catalog_video_hint()} {...textOf('videoUrl', MAX.link)} />
        </Section>
        {!isOwn && (
          <Section title={m.catalog_terms()}>
            <Checkbox label={m.catalog_available()} disabled={teacher.archived} {...form.checkbox('available')} />
            <Checkbox label={m.catalog_certified()} {...form.checkbox('certified')} />
            <TermsFields {...form} />
          </Section>
        )}
        <Section title={m.catalog_classroom()}>
          <ClassroomChoice {...form.field('classroom')} />
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <TextInput label={m.catalog_classroom_link()} {...textOf('classroomUrl', MAX.link)} />
            <TextInput label={m.catalog_passcode()} {...textOf('passcode', MAX.passcode)} />
          </SimpleGrid>
        </Section>
        <Certificates {...form} />
        <Paper
          p="xs"
          pos={isEdited ? 'sticky' : undefined}
          bottom={8}
          shadow={isEdited ? 'md' : undefined}
          style={{ zIndex: 2 }}
        >
          <Stack gap="xs">
            <FormAlert form={form} />
            <Button type="submit" ml="auto" loading={form.pending} disabled={!isEdited && !form.refusal}>
              {m.console_save()}
            </Button>
          </Stack>
        </Paper>
      </Stack>
    </form>
  );
}

function Certificates({ values: { certificates }, edit }: Edits<Fields>): ReactNode {
  const change = (index: number, changes: Partial<Certificate>): void =>
    edit({ certificates: certificates.map((each, place) => (place === index ? { ...each, ...changes } : each)) });
  const add = (
    <Button
      variant="light"
      size="xs"
      disabled={certificates.length >= MAX.certificates}
      onClick={() => edit({ certificates: [...certificates, { name: { en: '' } }] })}
    >
      {m.catalog_add_certificate()}
    </Button>
  );
  return (
    <Section title={m.catalog_certificates()} hint={m.catalog_certificates_hint()} actions={add}>
      {certificates.map(({ name, photo }, index) => {
        const number = index + 1;
        const label = m.catalog_certificate({ number });
        return (
          <Paper key={index} p="sm">
            <LocalizedField
              label={label}
              required
              maxLength={MAX.name}
              value={name}
              onChange={(next) => change(index, { name: next })}
            />
            <Group justify="space-between" align="flex-end" mt="xs">
              <PictureField
                label={m.catalog_certificate_picture({ number })}
                value={photo ?? null}
                onChange={(next) => change(index, { photo: next })}
              />
              <Button
                variant="subtle"
                color="red"
                aria-label={m.catalog_remove_named({ name: label })}
                onClick={() => edit({ certificates: certificates.filter((_, place) => place !== index) })}
              >
                {m.catalog_remove()}
              </Button>
            </Group>
          </Paper>
        );
      })}
    </Section>
  );
}
