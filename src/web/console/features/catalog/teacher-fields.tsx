import { Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EditedTeacher } from '../../../../contract/api.ts';
import { CATALOG_LIMITS, MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ACCENT_LABELS, COUNTRY_LABELS, LEVEL_LABELS } from '../../../shared/teacher-labels.ts';
import { useMe } from '../../ui/me.ts';
import { NumberField } from '../../ui/number-field.tsx';
import type { Edits } from '../../ui/use-record-form.ts';
import { ZoneField } from '../../ui/zone-field.tsx';
import { Choice } from './fields.tsx';

/** The fields of a new teacher. */
export type TeacherFields = Pick<
  EditedTeacher,
  'nickname' | 'zoneId' | 'level' | 'country' | 'accent' | 'rate' | 'courseIds'
>;

export function NameAndZone({ values, edit }: Edits<TeacherFields>): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <TextInput
        label={m.catalog_nickname()}
        required
        withAsterisk={false}
        maxLength={MAX_NAME_LENGTH}
        value={values.nickname}
        onChange={(event) => edit({ nickname: event.target.value })}
      />
      <ZoneField
        label={m.catalog_zone()}
        description={m.catalog_zone_hint()}
        value={values.zoneId}
        onChange={(zoneId) => edit({ zoneId })}
      />
    </SimpleGrid>
  );
}

/** The fields that only staff can set. */
export function TermsFields({ values, edit }: Edits<TeacherFields>): ReactNode {
  const isOwner = useMe().role === 'OWNER';
  const courses = useApi('GET /console/courses', {}).data?.filter(
    ({ id, archived }) => !archived || values.courseIds.includes(id),
  );
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <Choice
          label={m.teacher_level()}
          labels={LEVEL_LABELS}
          value={values.level}
          onChange={(level) => edit({ level })}
        />
        <Choice
          label={m.teacher_country()}
          labels={COUNTRY_LABELS}
          value={values.country}
          onChange={(country) => edit({ country })}
        />
        <Choice
          label={m.teacher_accent()}
          labels={ACCENT_LABELS}
          value={values.accent}
          onChange={(accent) => edit({ accent })}
        />
        <NumberField
          withAsterisk={false}
          label={m.catalog_price_factor()}
          description={`${m.catalog_price_factor_hint()} ${isOwner ? m.catalog_price_hint() : m.catalog_owner_only()}`}
          min={0.01}
          max={CATALOG_LIMITS.rate}
          decimals={2}
          readOnly={!isOwner}
          variant={isOwner ? undefined : 'filled'}
          value={values.rate}
          onChange={(rate) => edit({ rate })}
        />
      </SimpleGrid>
      <Checkbox.Group
        label={m.catalog_courses()}
        description={courses?.length === 0 && m.catalog_no_courses()}
        value={values.courseIds}
        onChange={(courseIds) => edit({ courseIds })}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs" mt="xs">
          {courses?.map(({ id, fullName }) => (
            <Checkbox key={id} value={id} label={fullName} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </>
  );
}
