import { Alert, Button, FileButton, Progress as Bar, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import type { ImportReport, ImportSource } from '../../../../contract/api.ts';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '../../../../contract/field-rules.ts';
import type { Progress } from '../../../../contract/progress.ts';
import { Refusal } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useTask } from '../../../shared/use-action.ts';
import { Page, Section } from '../../ui/page.tsx';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';
import { FormatHelp } from './format-help.tsx';
import { Findings, Rows, Totals } from './report-tables.tsx';
import { SourceFields, type Choices } from './source-fields.tsx';

const STAGES = { READING: m.import_reading, FAMILIES: m.import_families_progress, LESSONS: m.import_booking };

interface Run {
  call: 'POST /console/import' | 'POST /console/import/preview';
  file: File;
  choices: Choices;
}

interface Tried {
  file: File;
  choices: Choices;
  report: ImportReport;
}

export function ImportScreen(): ReactNode {
  const [progress, setProgress] = useState<Progress>();
  const [tried, setTried] = useState<Tried>();
  const forgetChoice = useRef<() => void>(null);

  async function send({ call, file, choices }: Run): Promise<void> {
    setProgress(undefined);
    if (file !== tried?.file) setTried(undefined);
    if (file.size > MAX_IMPORT_BYTES) {
      const message = m.import_too_large({ max: MAX_IMPORT_MEGABYTES });
      throw new Refusal({ code: 'IMPORT_TOO_LARGE', message, data: null });
    }
    // A copy, so that what is imported is what was previewed, though the file is saved again meanwhile.
    const copy = new File([await file.arrayBuffer()], file.name);
    const form = new FormData();
    form.append('file', copy);
    setTried({ file: copy, choices, report: await api(call, form, { query: choices, onProgress: setProgress }) });
  }
  const task = useTask(send, { inline: true });

  function preview(file: File | null): void {
    if (file) task.run({ call: 'POST /console/import/preview', file, choices: {} });
    // Reset the input, so that the same file can be chosen again once it is fixed.
    forgetChoice.current?.();
  }

  const chooser = (
    <FileButton
      accept=".csv,.tsv,.txt,.xlsx"
      inputProps={{ 'aria-label': m.import_choose() }}
      resetRef={forgetChoice}
      onChange={preview}
    >
      {(button) => (
        <Button {...button} variant={tried ? 'default' : 'filled'} disabled={task.pending}>
          {tried ? m.import_choose_another() : m.import_choose()}
        </Button>
      )}
    </FileButton>
  );
  return (
    <Page title={m.import_title()} hint={m.import_hint()} actions={chooser}>
      <RefusalAlert text={task.refusal} />
      {task.pending && <Working progress={progress} />}
      {!task.pending && tried && <Report {...tried} onRun={task.run} />}
      {!task.pending && !tried?.report.imported && <FormatHelp />}
    </Page>
  );
}

function Working({ progress }: { progress: Progress | undefined }): ReactNode {
  const label = progress ? STAGES[progress.stage](progress) : m.import_uploading();
  return (
    <Section title={m.import_working()}>
      <Bar aria-label={label} size="lg" value={progress ? (100 * progress.done) / progress.total : 0} />
      <Text size="sm">{label}</Text>
    </Section>
  );
}

function Report({ file, choices, report, onRun }: Tried & { onRun: (run: Run) => void }): ReactNode {
  const { imported, problems, notes, assumptions, source, rows } = report;
  const canImport = !imported && problems.length === 0 && rows.some(({ adds }) => adds.length > 0);
  const onImport = (): void => onRun({ call: 'POST /console/import', file, choices });
  const sourceFields = !imported && (
    <SourceFields
      source={source}
      onChoose={(chosen) => onRun({ call: 'POST /console/import/preview', file, choices: chosen })}
    />
  );
  return (
    <Stack>
      {problems.length > 0 ? (
        <>
          <Alert color="red">{refusalOf(source)({ file: file.name })}</Alert>
          {sourceFields}
          <Findings title={m.import_problems({ count: problems.length })} findings={problems} />
        </>
      ) : (
        <>
          <Alert color={imported ? 'green' : 'brand'}>
            {(imported ? m.import_done : canImport ? m.import_ready : m.import_nothing_new)({ file: file.name })}
          </Alert>
          {sourceFields}
          <Section
            title={m.import_totals()}
            actions={canImport && <Button onClick={onImport}>{m.import_now()}</Button>}
          >
            <Totals report={report} />
          </Section>
        </>
      )}
      {notes.length > 0 && <Findings title={m.import_notes({ count: notes.length })} findings={notes} />}
      {assumptions.length > 0 && <Findings title={m.import_assumptions()} findings={assumptions} />}
      {rows.length > 0 && <Rows rows={rows} />}
    </Stack>
  );
}

/** A file that only needs its encoding or sheet chosen has no errors to fix. */
function refusalOf({ format, encoding, sheet, sheets }: ImportSource): typeof m.import_refused {
  if (format === 'TEXT' && encoding === null) return m.import_needs_encoding;
  return sheet === null && sheets.length > 0 ? m.import_needs_sheet : m.import_refused;
}
