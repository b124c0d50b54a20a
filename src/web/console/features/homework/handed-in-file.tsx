import { Button, Group, Image, Modal, Skeleton, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { HomeworkFile } from '../../../../contract/api.ts';
import { useBackCloses } from '../../../shared/back-closes.ts';
import { m } from '../../../shared/messages.ts';
import { RecordingPlayer } from '../../../shared/recording-player.tsx';
import { usePrivateFile } from '../../../shared/use-private-file.ts';

const HEIGHTS = { PHOTO: 240, VOICE: 54 };

export function HandedInFile({ file, name }: { file: HomeworkFile; name: string }): ReactNode {
  const { src, failed, retry } = usePrivateFile(file.url);
  const [isLarge, { open, close }] = useDisclosure();
  if (failed)
    return (
      <Group gap="xs">
        <Text size="sm">{m.homework_load_failed({ name })}</Text>
        <Button variant="default" onClick={retry}>
          {m.console_try_again()}
        </Button>
      </Group>
    );
  if (!src) return <Skeleton h={HEIGHTS[file.kind]} />;
  if (file.kind === 'VOICE') return <RecordingPlayer src={src} name={name} />;
  return (
    <>
      <UnstyledButton aria-label={m.homework_enlarge({ name })} onClick={open}>
        <Image src={src} alt={name} h={HEIGHTS.PHOTO} fit="contain" bg="var(--sunken)" radius="md" />
      </UnstyledButton>
      {isLarge && <LargePhoto src={src} name={name} onClose={close} />}
    </>
  );
}

function LargePhoto({ src, name, onClose }: { src: string; name: string; onClose: () => void }): ReactNode {
  useBackCloses(onClose);
  return (
    <Modal opened fullScreen title={name} closeButtonProps={{ 'aria-label': m.console_close() }} onClose={onClose}>
      <Image src={src} alt={name} maw={1200} mx="auto" />
    </Modal>
  );
}
