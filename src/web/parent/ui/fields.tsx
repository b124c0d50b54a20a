import { useId, type ComponentProps, type FocusEvent, type ReactNode } from 'react';
import { trimText } from '../../../contract/typed/characters.ts';
import styles from './fields.module.css';

interface FieldProps {
  label: string;
  error?: string;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** `before` and `after` sit inside the box: a country picker, a send-code button. */
export function TextField({
  label,
  error,
  hint,
  before,
  after,
  ...input
}: FieldProps & ComponentProps<'input'> & { before?: ReactNode; after?: ReactNode }): ReactNode {
  return (
    <Field label={label} error={error} hint={hint}>
      {(control) => (
        <>
          {before}
          <input {...control} {...input} onBlurCapture={trim} />
          {after}
        </>
      )}
    </Field>
  );
}

export function TextArea({ label, error, hint, ...textarea }: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field label={label} error={error} hint={hint}>
      {(control) => <textarea {...control} {...textarea} onBlurCapture={trim} />}
    </Field>
  );
}

/** Trims on blur, before the form reads the value. It skips a blur from switching apps, which may be mid-sentence. */
function trim({ currentTarget: box }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>): void {
  const trimmed = trimText(box.value);
  if (trimmed !== box.value && box !== document.activeElement) box.value = trimmed;
}

/** The line under the box is always there, so that an error moves no button from under a finger. */
function Field({
  label,
  error,
  hint,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={styles.box} data-invalid={Boolean(error)}>
        {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-note` })}
      </div>
      <FieldNote id={`${id}-note`} error={error} hint={hint} />
    </div>
  );
}

/** For a group of radios or another control that is not a text box. */
export function FieldGroup({ label, error, hint, children }: FieldProps & { children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset aria-describedby={id}>
      <legend className={styles.label}>{label}</legend>
      {children}
      <FieldNote id={id} error={error} hint={hint} />
    </fieldset>
  );
}

function FieldNote({ id, error, hint }: Omit<FieldProps, 'label'> & { id: string }): ReactNode {
  return (
    <div id={id} className={styles.note}>
      <span aria-live="polite" className={styles.error}>
        {error}
      </span>
      {!error && hint}
    </div>
  );
}

/** A button in the page's bottom bar submits it with `type="submit" form={id}`. */
export function Form({
  onSubmit,
  ...form
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => unknown }): ReactNode {
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...form}
    />
  );
}
