import { useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { isRecord, isSame, merge } from '../../../contract/merge.ts';
import { newRequestId } from '../../shared/request-id.ts';
import { useUnsaved } from './unsaved.ts';
import { useSaving, type Saving } from './use-saving.ts';

/** The edited fields, and the value that each had before the edit. */
export interface Draft<Fields> {
  typed: Partial<Fields>;
  was: Partial<Fields>;
}

interface Entered<Fields> {
  /** For a call that adds a record, with `requestId`. */
  values: Fields;
  requestId: string;
  /** For a call that edits one. */
  changes: Partial<Fields> & { was: Partial<Fields> };
}

interface Options<Fields, Out> {
  /** The latest saved record, or the blanks of a new one. Untouched fields follow it. */
  saved: Fields;
  send: (entered: Entered<Fields>) => Promise<Out>;
  onSaved?: (output: Out) => unknown;
  /** For a draft that must outlive the component. */
  memory?: [Draft<Fields>, Dispatch<SetStateAction<Draft<Fields>>>];
}

export interface Edits<Fields> {
  values: Fields;
  edit: (fields: Partial<Fields>) => void;
}

export interface RecordForm<Fields> extends Edits<Fields>, Saving {
  changes: Partial<Fields>;
  isEdited: boolean;
  discard: () => void;
  /** Forgets the last refusal. */
  reset: () => void;
  /** Props for an input that reports either its value or its event. */
  field: <Key extends keyof Fields>(
    key: Key,
  ) => {
    value: Fields[Key];
    onChange: (next: Fields[Key] | { target: { value: string } }) => void;
  };
  checkbox: (key: keyof Fields) => { checked: boolean; onChange: (event: { target: { checked: boolean } }) => void };
}

const NO_DRAFT = { typed: {}, was: {} };

/** The state of every console form that adds or edits a record. See docs/architecture/edits.md. */
export function useRecordForm<Fields extends object, Out = unknown>({
  saved,
  send,
  onSaved,
  memory,
}: Options<Fields, Out>): RecordForm<Fields> {
  const [requestId] = useState(newRequestId);
  const own = useState<Draft<Fields>>(NO_DRAFT);
  const [draft, setDraft] = memory ?? own;
  const values = { ...saved, ...draft.typed };
  const { typed: changes, was } = withoutUnchanged(draft);
  const isEdited = Object.keys(changes).length > 0;
  useUnsaved(isEdited);

  const lastSent = useRef<Partial<Fields>>({});
  const saving = useSaving({
    input: changes,
    send() {
      lastSent.current = changes;
      return send({ values, requestId, changes: { ...changes, was } });
    },
    // What was sent counts as saved at once, and stays in its fields until the record has been fetched again.
    onSaved(output, sent) {
      setDraft((latest) => ({ ...latest, was: { ...latest.was, ...sent } }));
      return onSaved?.(output);
    },
    onRefreshed: () => setDraft(withoutUnchanged),
    onChoose(side) {
      const typed = mapFields(changes, (key) => merge(was[key], changes[key], saved[key], side, String(key)));
      setDraft(withoutUnchanged({ typed, was: mapFields(changes, (key) => saved[key]) }));
    },
  });

  function edit(fields: Partial<Fields>): void {
    const shown = mapFields(fields, (key) => saved[key]);
    // A save whose answer was lost has moved the record on, and further typing starts from there.
    const landed = Object.entries(lastSent.current).filter(([key, sent]) =>
      [saved, changes].every((record) => isSame(sent, record[key as keyof Fields])),
    );
    setDraft((latest) =>
      withoutUnchanged({
        typed: { ...latest.typed, ...fields },
        was: { ...shown, ...latest.was, ...Object.fromEntries(landed) },
      }),
    );
  }
  const set = (key: keyof Fields, value: unknown): void => edit({ [key]: value } as Partial<Fields>);

  return {
    ...saving,
    ...{ values, changes, isEdited, edit },
    discard: () => setDraft(NO_DRAFT),
    field: (key) => ({
      value: values[key],
      onChange: (next: unknown) => set(key, isRecord(next) && isRecord(next.target) ? next.target.value : next),
    }),
    checkbox: (key) => ({ checked: Boolean(values[key]), onChange: (event) => set(key, event.target.checked) }),
  };
}

function withoutUnchanged<Fields>({ typed, was }: Draft<Fields>): Draft<Fields> {
  const changed = Object.entries(typed).filter(([key, value]) => !isSame(value, was[key as keyof Fields]));
  const changes = Object.fromEntries(changed) as Partial<Fields>;
  // JSON would drop an undefined, and the server would take the field as unchecked.
  return { typed: changes, was: mapFields(changes, (key) => was[key] ?? null) };
}

function mapFields<Fields>(fields: Partial<Fields>, valueOf: (key: keyof Fields) => unknown): Partial<Fields> {
  return Object.fromEntries(Object.keys(fields).map((key) => [key, valueOf(key as keyof Fields)])) as Partial<Fields>;
}
