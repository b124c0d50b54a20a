import { NativeSelect, Paper, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { WechatTemplate } from '../../../../contract/api.ts';
import {
  MAX_FIELD_TEXT_LENGTH,
  MAX_TEMPLATE_FIELDS,
  readTemplateText,
  sourcesFor,
  typeOfField,
  type FieldSource,
  type TemplateField,
} from '../../../../contract/wechat-templates.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { PURPOSES, SOURCES } from './wechat-labels.ts';

const EXAMPLE = '课程名称 {{thing1.DATA}}\n上课时间 {{time2.DATA}}';

export function TemplateDialog({ template, onClose }: { template: WechatTemplate; onClose: () => void }): ReactNode {
  const { purpose, phrases } = template;
  const form = useRecordForm({
    saved: { templateId: template.templateId, fields: template.fields },
    send: ({ changes }) => api('PUT /console/wechatTemplate', { ...changes, purpose }),
    onSaved: onClose,
  });
  const { fields } = form.values;
  const [pasted, setPasted] = useState<string>();
  const problem = problemOf(pasted);

  /** A template field that still exists keeps the value that was chosen for it. */
  function paste(text: string): void {
    setPasted(text);
    const known = [...fields, ...template.fields];
    const read = readTemplateText(text).map(
      (field) => known.find(({ name, label }) => name === field.name && label === field.label) ?? field,
    );
    form.edit({ fields: read.slice(0, MAX_TEMPLATE_FIELDS) });
  }

  return (
    <FormDialog
      title={PURPOSES[purpose].name()}
      size="xl"
      action={form}
      disabled={Boolean(problem)}
      onSubmit={form.submit}
      onClose={onClose}
    >
      <Text size="sm">{PURPOSES[purpose].carries()}</Text>
      <TextInput
        label={m.routes_template_id()}
        description={template.templateId && m.routes_template_id_hint()}
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('templateId')}
      />
      <Textarea
        label={m.routes_template_text()}
        description={m.routes_template_text_hint()}
        placeholder={EXAMPLE}
        rows={5}
        value={pasted ?? fields.map(({ name, label }) => `${label} {{${name}.DATA}}`).join('\n')}
        error={problem}
        onChange={(event) => paste(event.target.value)}
      />
      {fields.length > 0 && (
        <SimpleGrid cols={{ base: 1, sm: 2 }} style={{ alignItems: 'start' }}>
          <Stack gap="xs">
            {fields.map((field) => (
              <FieldChoice
                key={field.name}
                field={field}
                phrases={phrases}
                onChange={(changed) => form.edit({ fields: fields.map((each) => (each === field ? changed : each)) })}
              />
            ))}
          </Stack>
          <Preview purpose={purpose} fields={fields} />
        </SimpleGrid>
      )}
    </FormDialog>
  );
}

function problemOf(pasted = ''): string | undefined {
  const { length } = readTemplateText(pasted);
  if (length > MAX_TEMPLATE_FIELDS) return m.routes_too_many_fields({ count: MAX_TEMPLATE_FIELDS });
  return length === 0 && pasted.trim() ? m.routes_no_fields() : undefined;
}

interface ChoiceProps {
  field: TemplateField;
  phrases: string[];
  onChange: (field: TemplateField) => void;
}

function FieldChoice({ field, phrases, onChange }: ChoiceProps): ReactNode {
  const { name, label, source, text } = field;
  const approval = source === 'FIXED' ? m.routes_const_fixed() : m.routes_const_values({ values: phrases.join('、') });
  return (
    <>
      <NativeSelect
        label={`${label} ${name}`.trim()}
        description={typeOfField(name) === 'const' && approval}
        data={sourcesFor(name).map((value) => ({ value, label: SOURCES[value]() }))}
        value={source}
        onChange={(event) => onChange({ ...field, source: event.target.value as FieldSource, text: '' })}
      />
      {source === 'FIXED' && (
        <TextInput
          aria-label={m.routes_fixed_text({ field: label || name })}
          maxLength={MAX_FIELD_TEXT_LENGTH}
          value={text}
          onChange={(event) => onChange({ ...field, text: event.target.value })}
        />
      )}
    </>
  );
}

function Preview(draft: Pick<WechatTemplate, 'purpose' | 'fields'>): ReactNode {
  const query = useApi('POST /console/wechatTemplate/preview', draft, {
    placeholderData: keepPreviousData,
    meta: { quiet: true },
  });
  return (
    <Paper component="section" aria-label={m.routes_preview()} withBorder p="md">
      <Text fw={700} mb="xs">
        {m.routes_preview()}
      </Text>
      <Loaded query={query}>
        {(lines) =>
          lines.map(({ name, label, value }) => (
            <Text key={name} size="sm" c={value === null ? 'red' : undefined} style={{ overflowWrap: 'anywhere' }}>
              <Text span inherit c="dimmed" mr="sm">
                {label}
              </Text>
              {value ?? m.routes_preview_no_value()}
            </Text>
          ))
        }
      </Loaded>
    </Paper>
  );
}
