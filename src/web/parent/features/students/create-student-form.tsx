import { useState, type ReactNode } from 'react';
import { Controller, FormProvider, useForm } from 'react-hook-form';
import { m } from '../../../shared/messages.ts';
import { newRequestId } from '../../../shared/request-id.ts';
import { Form } from '../../ui/fields.tsx';
import type { NewStudent } from './add-student.ts';
import { AvatarPicker } from './avatar-picker.tsx';
import { StudentFields } from './student-fields.tsx';
import styles from './students.module.css';

export const CREATE_STUDENT_FORM = 'create-student';

export function CreateStudentForm({ onSubmit }: { onSubmit: (student: NewStudent) => void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const form = useForm<NewStudent>({
    mode: 'onBlur',
    defaultValues: { requestId, avatar: '', nickname: '', name: '', birthday: '' },
  });
  return (
    <FormProvider {...form}>
      <div className={styles.stack}>
        {/* Outside the form, so that Enter in the cropping sheet does not submit it. */}
        <Controller
          control={form.control}
          name="avatar"
          rules={{ required: m.students_avatar_required() }}
          render={({ field, fieldState }) => (
            <AvatarPicker
              ref={field.ref}
              value={field.value}
              error={fieldState.error?.message}
              onChange={field.onChange}
            />
          )}
        />
        <Form id={CREATE_STUDENT_FORM} onSubmit={form.handleSubmit(onSubmit)}>
          <StudentFields />
        </Form>
      </div>
    </FormProvider>
  );
}
