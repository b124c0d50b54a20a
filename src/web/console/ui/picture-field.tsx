import { Button, Fieldset, FileButton, Group, Image } from '@mantine/core';
import type { ReactNode } from 'react';
import { mediaUrl, upload } from '../../shared/api.ts';
import { m } from '../../shared/messages.ts';
import { shrinkPhoto } from '../../shared/shrink-photo.ts';
import { useTask } from '../../shared/use-action.ts';

const MAX_EDGE = 1200;

interface Props {
  label: string;
  call?: 'POST /console/image' | 'POST /console/home/picture';
  value: string | null;
  onChange: (url: string) => void;
  /** Extra buttons, beside the one that chooses a picture. */
  children?: ReactNode;
}

export function PictureField({ label, call = 'POST /console/image', value, onChange, children }: Props): ReactNode {
  const send = useTask(async (file: File) => upload(call, await shrinkPhoto(file, MAX_EDGE)), {
    onSuccess: ({ url }) => onChange(url),
  });
  return (
    <Fieldset legend={label} variant="unstyled">
      <Group>
        {value && <Image src={mediaUrl(value)} alt={label} h={72} w="auto" maw={160} fit="contain" radius="md" />}
        <FileButton accept="image/*" inputProps={{ 'aria-label': label }} onChange={(file) => file && send.run(file)}>
          {(button) => (
            <Button {...button} variant="default" loading={send.pending}>
              {value ? m.console_change_picture() : m.console_choose_picture()}
            </Button>
          )}
        </FileButton>
        {children}
      </Group>
    </Fieldset>
  );
}
