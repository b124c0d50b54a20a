import { Checkbox } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { EditedSerie } from '../../../../contract/api.ts';
import { CATALOG_LIMITS } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { newRequestId } from '../../../shared/request-id.ts';
import { useTask } from '../../../shared/use-action.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { Choice } from './fields.tsx';
import { SUBJECT_LABELS } from './labels.tsx';
import { useEdits } from './use-edits.ts';

const BLANK: Omit<EditedSerie, 'id'> = { name: { en: '' }, subject: 'ENGLISH', major: true, visible: true };

export function SerieDialog({ serie, onClose }: { serie?: EditedSerie; onClose: () => void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const { values, changes, edit } = useEdits(serie ?? BLANK);
  const save = useTask<undefined, unknown>(
    () =>
      serie
        ? api('PUT /console/serie', { ...changes, serieId: serie.id })
        : api('POST /console/serie', { ...values, requestId }),
    { inline: true, success: m.console_saved, onSuccess: onClose },
  );
  return (
    <FormDialog
      title={serie ? m.catalog_serie() : m.catalog_add_serie()}
      size="lg"
      action={save}
      onSubmit={() => save.run(undefined)}
      onClose={onClose}
    >
      <LocalizedField
        label={m.catalog_name()}
        required
        maxLength={CATALOG_LIMITS.name}
        value={values.name}
        onChange={(name) => edit({ name })}
      />
      <Choice
        label={m.catalog_subject()}
        labels={SUBJECT_LABELS}
        value={values.subject}
        onChange={(subject) => edit({ subject })}
      />
      <Checkbox
        label={m.catalog_major()}
        checked={values.major}
        onChange={(event) => edit({ major: event.target.checked })}
      />
      <Checkbox
        label={m.catalog_visible()}
        description={m.catalog_visible_hint()}
        checked={values.visible}
        onChange={(event) => edit({ visible: event.target.checked })}
      />
    </FormDialog>
  );
}
