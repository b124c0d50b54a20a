import { Button, Checkbox, Group, Paper, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EditedTeacher, LocalizedText } from '../../../../contract/api.ts';
import { CATALOG_LIMITS as MAX } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { useTask } from '../../../shared/use-action.ts';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { Section } from '../../ui/page.tsx';
import { PictureField } from '../../ui/picture-field.tsx';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';
import { UnsavedGuard } from '../../ui/unsaved-guard.tsx';
import { NameAndZone, TermsFields } from './teacher-fields.tsx';
import { useEdits, type Edits } from './use-edits.ts';

interface Certificate {
  name: LocalizedText;
  photo?: string;
}

type Fields = Omit<EditedTeacher, 'certificates'> & { certificates: Certificate[] };

/** Her own profile lacks only what the school decides. */
export function TeacherForm({ teacher, isOwn }: { teacher: EditedTeacher; isOwn?: boolean }): ReactNode {
  const form = useEdits<Fields>(teacher);
  const { values, changes, edit } = form;
  const isEdited = Object.keys(changes).length > 0;
  const save = useTask(
    async (edited: Partial<Fields>) => {
      await api(isOwn ? 'PUT /console/teacher/profile' : 'PUT /console/teacher', { ...edited, teacherId: teacher.id });
      // Before the edits are cleared, so that the old values do not show in between.
      await queryClient.invalidateQueries({ queryKey: ['GET /console/teacher'] });
    },
    { inline: true, success: m.console_saved, onSuccess: form.clear },
  );
  const textOf = (field: 'videoUrl' | 'classroomUrl' | 'passcode', maxLength: number): TextInput.Props => ({
    maxLength,
    inputMode: field === 'passcode' ? 'text' : 'url',
    autoCapitalize: 'none',
    value: values[field],
    onChange: (event) => edit({ [field]: event.target.value }),
  });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.run(changes);
      }}
    >
      <Stack>
        <Section title={m.catalog_about()}>
          <NameAndZone {...form} />
          <PictureField label={m.catalog_photo()} value={values.avatar} onChange={(avatar) => edit({ avatar })} />
          <LocalizedField
            label={m.catalog_introduction()}
            multiline
            maxLength={MAX.introduction}
            value={values.introduction}
            onChange={(introduction) => edit({ introduction })}
          />
          <TextInput label={m.catalog_video()} description={m.catalog_video_hint()} {...textOf('videoUrl', MAX.link)} />
        </Section>
        {!isOwn && (
          <Section title={m.catalog_terms()}>
            <Checkbox
              label={m.catalog_available()}
              disabled={teacher.archived}
              checked={values.available}
              onChange={(event) => edit({ available: event.target.checked })}
            />
            <Checkbox
              label={m.catalog_certified()}
              checked={values.certified}
              onChange={(event) => edit({ certified: event.target.checked })}
            />
            <TermsFields {...form} />
          </Section>
        )}
        <Section title={m.catalog_classroom()}>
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
            <RefusalAlert text={save.refusal} />
            <Button type="submit" ml="auto" loading={save.pending} disabled={!isEdited}>
              {m.console_save()}
            </Button>
          </Stack>
        </Paper>
      </Stack>
      {isEdited && <UnsavedGuard />}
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
