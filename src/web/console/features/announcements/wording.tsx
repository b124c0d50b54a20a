import { Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { listBegunLanguages } from '../../../../contract/announcements.ts';
import type { Announcement } from '../../../../contract/api.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';

/** In each language that it is written in. */
export function Wording({ title, body }: Pick<Announcement, 'title' | 'body'>): ReactNode {
  return listBegunLanguages({ title, body }).map((language) => (
    <Fragment key={language}>
      <Text size="xs" c="dimmed" mb={-10}>
        {LANGUAGE_NAMES[language]}
      </Text>
      <div lang={language} style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <Text fw={700}>{title[language]}</Text>
        <Text>{body[language]}</Text>
      </div>
    </Fragment>
  ));
}
