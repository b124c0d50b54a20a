import { Alert, Button, FileButton, Progress, Stack, Text } from '@mantine/core';
import { useRef, type ReactNode } from 'react';
import type { CourseSlides } from '../../../../../contract/api.ts';
import { MAX_SLIDES, MAX_SOURCE_MEGABYTES, MEGABYTE } from '../../../../../contract/slide-limits.ts';
import { m } from '../../../../shared/messages.ts';
import { ACCEPTED } from './sources.ts';
import type { Stage } from './use-work.ts';

const PROBLEMS_SHOWN = 20;

interface ChooseProps {
  label: string;
  isFolder?: boolean;
  disabled: boolean;
  onChoose: (files: File[]) => void;
}

export function ChooseButton({ label, isFolder, disabled, onChoose }: ChooseProps): ReactNode {
  const reset = useRef<() => void>(null);
  return (
    <FileButton
      multiple
      accept={ACCEPTED}
      resetRef={reset}
      inputProps={{ 'aria-label': label, ...(isFolder && { webkitdirectory: '' }) }}
      onChange={(files) => {
        // Reset the input, so that choosing the same file again fires a change.
        reset.current?.();
        if (files.length > 0) onChoose(files);
      }}
    >
      {(button) => (
        <Button {...button} variant="light" disabled={disabled}>
          {label}
        </Button>
      )}
    </FileButton>
  );
}

export function Limits({ storage }: Pick<CourseSlides, 'storage'>): ReactNode {
  const inMegabytes = (bytes: number): number => Math.floor(bytes / MEGABYTE);
  return (
    <Text size="sm" c="dimmed">
      {m.deck_limits({ megabytes: MAX_SOURCE_MEGABYTES, max: MAX_SLIDES })}{' '}
      {storage && m.deck_storage({ used: inMegabytes(storage.used), limit: inMegabytes(storage.limit) })}
    </Text>
  );
}

export function StageBar({ stage }: { stage: Stage | undefined }): ReactNode {
  if (!stage) return null;
  const { label, done, total } = stage;
  return (
    <Stack gap={4}>
      <Text size="sm">{`${label} ${done} / ${total}`}</Text>
      <Progress value={(100 * done) / Math.max(total, 1)} aria-label={label} />
    </Stack>
  );
}

export function Problems({ problems }: { problems: string[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Alert color="red" style={{ overflowWrap: 'anywhere' }}>
      {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
        <div key={index}>{problem}</div>
      ))}
      {problems.length > PROBLEMS_SHOWN && m.deck_more_problems({ count: problems.length - PROBLEMS_SHOWN })}
    </Alert>
  );
}
