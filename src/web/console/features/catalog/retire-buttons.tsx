import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useTask } from '../../../shared/use-action.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';

interface Props {
  name: string;
  archived: boolean;
  /** What archiving it does. */
  text: string;
  setArchived: (archived: boolean) => Promise<unknown>;
  /** Absent if the record has history, and so cannot be deleted. */
  erase?: () => Promise<unknown>;
}

export function RetireButtons({ name, archived, text, setArchived, erase }: Props): ReactNode {
  const restore = useTask(setArchived);
  return (
    <>
      {archived ? (
        <Button loading={restore.pending} onClick={() => restore.run(false)}>
          {m.catalog_restore()}
        </Button>
      ) : (
        <ConfirmButton
          label={m.catalog_archive()}
          title={m.catalog_archive_named({ name })}
          text={text}
          task={() => setArchived(true)}
        />
      )}
      {erase && (
        <ConfirmButton
          label={m.catalog_delete()}
          title={m.catalog_delete_named({ name })}
          text={m.catalog_delete_text()}
          task={erase}
        />
      )}
    </>
  );
}
