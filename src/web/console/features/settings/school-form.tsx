import { Alert, Button, ColorInput, Grid, Group, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SchoolSettings } from '../../../../contract/api.ts';
import { EDITIONS } from '../../../../contract/editions.ts';
import { LANGUAGES } from '../../../../contract/enums.ts';
import { MAX_COMPANY_NAME_LENGTH, MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { isSame } from '../../../../contract/merge.ts';
import { readColor } from '../../../../contract/typed/brand.ts';
import { trimText } from '../../../../contract/typed/characters.ts';
import { api } from '../../../shared/api.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { ZoneField } from '../../ui/zone-field.tsx';
import { BrandPreview } from './brand-preview.tsx';
import { LogoField } from './logo-field.tsx';
import { SettingsForm } from './settings-form.tsx';

/** The stored default name is shown as the name of the edition that was built. */
const EDITION_LOOK = { name: { en: EDITIONS.school.name }, logo: null, color: null };

export function SchoolForm({ settings }: { settings: SchoolSettings }): ReactNode {
  const form = useRecordForm({ saved: settings, send: ({ changes }) => api('PUT /console/settings', changes) });
  const { name, logo, color, companyName, icpNumber } = form.values;
  const unnamed = LANGUAGES.filter((language) => trimText(name[language] || name.en) === EDITION_LOOK.name.en);

  return (
    <SettingsForm title={m.school_identity()} hint={m.school_identity_hint()} form={form}>
      <Grid gap="xl">
        <Grid.Col span={{ base: 12, lg: 6 }}>
          <Stack>
            <LocalizedField label={m.school_name()} required maxLength={MAX_NAME_LENGTH} {...form.field('name')} />
            {unnamed.length > 0 && unnamed.length < LANGUAGES.length && (
              <Alert color="orange" p="xs">
                {m.brand_name_missing({
                  languages: unnamed.map((language) => LANGUAGE_NAMES[language]).join(' · '),
                  name: EDITION_LOOK.name.en,
                })}
              </Alert>
            )}
            <LogoField value={logo} onChange={(url) => form.edit({ logo: url })} />
            <ColorField value={color ?? ''} onChange={(typed) => form.edit({ color: typed })} />
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <TextInput
                label={m.brand_company()}
                description={m.brand_company_hint()}
                maxLength={MAX_COMPANY_NAME_LENGTH}
                {...form.field('companyName')}
                value={companyName ?? ''}
              />
              <TextInput
                label={m.brand_icp()}
                description={m.brand_icp_hint()}
                {...form.field('icpNumber')}
                value={icpNumber ?? ''}
              />
            </SimpleGrid>
            <ZoneField label={m.school_zone()} description={m.school_zone_hint()} {...form.field('zoneId')} />
            {!isSame({ name, logo, color }, EDITION_LOOK) && (
              <Group>
                <Button variant="default" onClick={() => form.edit(EDITION_LOOK)}>
                  {m.brand_reset()}
                </Button>
              </Group>
            )}
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 6 }}>
          <BrandPreview draft={form.values} />
        </Grid.Col>
      </Grid>
    </SettingsForm>
  );
}

function ColorField({ value, onChange }: { value: string; onChange: (typed: string) => void }): ReactNode {
  const color = readColor(value);
  return (
    <ColorInput
      label={m.brand_color()}
      description={m.brand_color_hint()}
      placeholder={EDITIONS[__EDITION__].brandColor}
      error={trimText(value) && !color && m.brand_color_unread()}
      value={value}
      onChange={onChange}
      // Mantine would put back the last colour that it could read, and it reads fewer spellings than the server.
      fixOnBlur={false}
      onBlur={() => color && onChange(color)}
      withEyeDropper={false}
      popoverProps={{ position: 'bottom-start' }}
    />
  );
}
