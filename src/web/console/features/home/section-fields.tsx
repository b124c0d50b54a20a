import { Button, Checkbox, Group, MultiSelect, Stack, Text } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import type { EditedHome, EditedSection, FeatureCandidate } from '../../../../contract/api.ts';
import { LANGUAGES, type Language } from '../../../../contract/enums.ts';
import { HOME_LIMITS } from '../../../../contract/home-rules.ts';
import { isSame } from '../../../../contract/merge.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { PictureField } from '../../ui/picture-field.tsx';
import { PointFields } from './point-fields.tsx';
import { WordingField } from './wording-field.tsx';

interface Props {
  home: EditedHome;
  section: EditedSection;
  language: Language;
  edit: (fields: Partial<EditedSection>) => void;
  onDelete: () => void;
}

export function SectionFields({ home, section, language, edit, onDelete }: Props): ReactNode {
  const saved = home.sections.find(({ id }) => id === section.id);
  const builtIn = home.defaults.find(({ id }) => id === section.id);
  // An upload ends later, and must not undo what she has typed meanwhile.
  const latestEdit = useRef(edit);
  useEffect(() => {
    latestEdit.current = edit;
  });

  return (
    <Stack mt="sm">
      <WordingField
        label={m.sections_title()}
        maxLength={HOME_LIMITS.titleLength}
        autoFocus={!saved && !builtIn}
        language={language}
        saved={saved?.name}
        value={section.name}
        onChange={(name) => edit({ name })}
      />
      <WordingField
        label={m.sections_text()}
        maxLength={HOME_LIMITS.textLength}
        multiline
        language={language}
        saved={saved?.text}
        value={section.text}
        onChange={(text) => edit({ text })}
      />
      <Stack gap={4}>
        <PictureField
          label={m.sections_picture()}
          call="POST /console/home/picture"
          value={section.picture}
          onChange={(picture) => latestEdit.current({ picture })}
        >
          {section.picture && (
            <Button variant="subtle" onClick={() => edit({ picture: null })}>
              {m.sections_remove_picture()}
            </Button>
          )}
        </PictureField>
        <Text size="xs" c="dimmed">
          {m.sections_picture_limits()}
        </Text>
      </Stack>
      <PointFields {...{ section, language, edit }} saved={saved?.points ?? []} />
      <FeaturedField
        label={m.sections_courses()}
        candidates={home.courses}
        value={section.courseIds}
        onChange={(courseIds) => edit({ courseIds })}
      />
      <FeaturedField
        label={m.sections_teachers()}
        note={m.sections_teachers_public()}
        candidates={home.teachers}
        value={section.teacherIds}
        onChange={(teacherIds) => edit({ teacherIds })}
      />
      <Checkbox.Group
        label={m.sections_shown_in()}
        value={LANGUAGES.filter((each) => !section.hiddenIn.includes(each))}
        onChange={(shownIn) => edit({ hiddenIn: LANGUAGES.filter((each) => !shownIn.includes(each)) })}
      >
        <Group mt={4}>
          {LANGUAGES.map((each) => (
            <Checkbox key={each} value={each} label={LANGUAGE_NAMES[each]} />
          ))}
        </Group>
      </Checkbox.Group>
      <Group gap="xs" justify="flex-end">
        {builtIn && (
          <Button
            variant="default"
            disabled={isSame(wordingOf(section), wordingOf(builtIn))}
            onClick={() => edit(wordingOf(builtIn))}
          >
            {m.sections_restore()}
          </Button>
        )}
        <Button variant="default" c="red" onClick={onFirstClick(onDelete)}>
          {m.sections_delete()}
        </Button>
      </Group>
    </Stack>
  );
}

/** What restoring the default replaces. Featured courses and teachers stay. */
function wordingOf({ name, text, picture, layout, points }: EditedSection): Partial<EditedSection> {
  return { name, text, picture, layout, points };
}

interface FeaturedProps {
  label: string;
  note?: string;
  candidates: FeatureCandidate[];
  value: string[];
  onChange: (ids: string[]) => void;
}

function FeaturedField({ note = '', candidates, ...field }: FeaturedProps): ReactNode {
  const data = candidates
    .filter(({ id, onOffer }) => onOffer || field.value.includes(id))
    .map(({ id, name, onOffer }) => ({ value: id, label: onOffer ? name : m.sections_not_on_offer({ name }) }));
  return (
    <MultiSelect
      {...field}
      description={`${m.sections_featured_hint({ count: HOME_LIMITS.featured })} ${note}`}
      data={data}
      maxValues={HOME_LIMITS.featured}
      nothingFoundMessage={m.sections_nothing_to_feature()}
      searchable
      hidePickedOptions
    />
  );
}
