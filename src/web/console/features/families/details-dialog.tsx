import { Alert, Group, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { FamilyDetails, FamilyProfile } from '../../../../contract/api.ts';
import { LANGUAGES } from '../../../../contract/enums.ts';
import { MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { trimText } from '../../../../contract/typed/characters.ts';
import { api } from '../../../shared/api.ts';
import { currentLanguage, LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useMe } from '../../ui/me.ts';
import { PlanPreview } from '../../ui/plan-preview.tsx';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { ZoneField } from '../../ui/zone-field.tsx';
import { HolderLink } from './holder-link.tsx';

const USUAL_COUNTRY_CODE = '86';

type Fields = Omit<FamilyDetails, 'nickname' | 'email' | 'phone'> & {
  nickname: string;
  email: string;
  phone: { countryCode: string; mobile: string };
};

/** Edits `family`, or adds a family. */
export function DetailsDialog({ family, onClose }: { family?: FamilyProfile; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const me = useMe();
  const saved: Fields = {
    name: family?.name ?? '',
    nickname: family?.nickname ?? '',
    email: family?.email ?? '',
    phone: { countryCode: `+${family?.countryCode ?? USUAL_COUNTRY_CODE}`, mobile: family?.mobile ?? '' },
    locale: family?.locale ?? currentLanguage(),
    zoneId: family?.zoneId ?? me.zoneId,
  };
  const form = useRecordForm({
    saved,
    async send({ values, changes: { was, ...changes } }): Promise<void> {
      const details = detailsOf({ ...values, nickname: trimText(values.nickname) || values.name });
      if (!family)
        return navigate({ to: `/families/${(await api('POST /console/family', details)).id}`, ignoreBlocker: true });
      const changed = (all: FamilyDetails): Partial<FamilyDetails> =>
        Object.fromEntries(Object.entries(all).filter(([key]) => key in changes));
      await edit.send({
        ...changed(details),
        was: changed(detailsOf({ ...saved, ...was })),
        familyId: family.id,
      });
    },
    onSaved: onClose,
  });

  const { phone, zoneId } = form.values;
  const draft = family && 'zoneId' in form.changes ? { familyId: family.id, zoneId } : false;
  const edit = usePreviewed('PUT /console/family', { draft });
  const languages = LANGUAGES.map((language) => ({
    value: language === 'en' && family?.locale === 'en-US' ? family.locale : language,
    label: LANGUAGE_NAMES[language],
  }));
  return (
    <FormDialog
      title={family ? m.families_edit_details() : m.families_add()}
      size="lg"
      disabled={Boolean(draft) && !edit.preview}
      action={{ ...form, refusal: edit.refusal ?? form.refusal }}
      onClose={onClose}
      onSubmit={form.submit}
    >
      {!family && <Text size="sm">{m.families_add_hint()}</Text>}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={m.families_name()}
          // A parent who signed up herself may have given no nickname.
          required={!family || Boolean(family.name)}
          data-autofocus
          maxLength={MAX_NAME_LENGTH}
          {...form.field('name')}
        />
        <TextInput label={m.families_nickname()} maxLength={MAX_NAME_LENGTH} {...form.field('nickname')} />
        <TextInput label={m.console_email()} inputMode="email" autoComplete="off" {...form.field('email')} />
        <Group gap="xs" wrap="nowrap" align="flex-end">
          <TextInput
            label={m.families_country_code()}
            w={96}
            inputMode="tel"
            value={phone.countryCode}
            onChange={({ target }) => form.edit({ phone: { ...phone, countryCode: target.value } })}
          />
          <TextInput
            label={m.families_mobile()}
            flex={1}
            type="tel"
            autoComplete="off"
            value={phone.mobile}
            onChange={({ target }) => form.edit({ phone: { ...phone, mobile: target.value } })}
          />
        </Group>
        <NativeSelect label={m.console_language()} data={languages} {...form.field('locale')} />
        <ZoneField label={m.families_zone()} {...form.field('zoneId')} />
      </SimpleGrid>
      {family && ('email' in form.changes || 'phone' in form.changes) && (
        <Alert color="orange">
          {m.families_address_warning()} {family.wechatLinkedDateTime && m.families_wechat_ends()}
        </Alert>
      )}
      <PlanPreview change={edit} />
      <HolderLink refusalData={form.refusalData} />
    </FormDialog>
  );
}

function detailsOf({ email, phone: { countryCode, mobile }, ...rest }: Fields): FamilyDetails {
  return {
    ...rest,
    email: trimText(email) || null,
    phone: trimText(mobile) ? { countryCode: countryCode.replace('+', ''), mobile } : null,
  };
}
