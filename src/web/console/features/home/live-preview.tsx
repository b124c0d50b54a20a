import { Box, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import type { EditedSection } from '../../../../contract/api.ts';
import type { Language } from '../../../../contract/enums.ts';
import { HOME_PREVIEW_PATH } from '../../../../contract/home-rules.ts';
import { messageOf } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { READY_FOR_DRAFT, type HomeDraft } from '../../../shared/home-draft.ts';
import { m } from '../../../shared/messages.ts';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';

const PHONE_WIDTH = 390;
const TYPING_PAUSE_MS = 200;

interface Props {
  sections: EditedSection[];
  language: Language;
  sectionId: string;
}

/** The server words the draft as it would for a visitor, and the app itself draws it, in a frame. */
export function LivePreview({ sections, language, sectionId }: Props): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [settled] = useDebouncedValue(sections, TYPING_PAUSE_MS);
  const { data, error } = useQuery({
    queryKey: ['POST /console/home/preview', settled, language],
    queryFn: async () => ({
      language,
      sections: await api('POST /console/home/preview', { sections: settled, language }),
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { quiet: true },
  });

  useEffect(() => {
    if (!data) return;
    const homeDraft: HomeDraft = { ...data, sectionId };
    const post = (): void => frame.current?.contentWindow?.postMessage({ homeDraft }, location.origin);
    function answer(event: MessageEvent): void {
      if (event.data === READY_FOR_DRAFT) post();
    }
    post();
    window.addEventListener('message', answer);
    return () => window.removeEventListener('message', answer);
  }, [data, sectionId]);

  return (
    <Stack gap="xs" w={PHONE_WIDTH} maw="100%" mx="auto" flex="none" pos={{ lg: 'sticky' }} top={64}>
      <RefusalAlert text={error ? messageOf(error) : undefined} />
      <Box
        component="iframe"
        ref={frame}
        src={HOME_PREVIEW_PATH}
        title={m.sections_preview()}
        h="calc(100vh - 180px)"
        mih={420}
        w="100%"
        bd={0}
        bdrs={24}
        style={{ boxShadow: '0 0 0 1px var(--line), var(--mantine-shadow-md)' }}
      />
      <Text size="xs" c="dimmed" ta="center">
        {m.sections_preview_hint()}
      </Text>
    </Stack>
  );
}
