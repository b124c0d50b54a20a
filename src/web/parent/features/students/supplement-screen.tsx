import { useNavigate, useSearch } from '@tanstack/react-router';
import { LogOut } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import chick from '../../../../../assets/art/hatching-chick.svg';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi, useApiAhead, useParent } from '../../../shared/queries.ts';
import { storedParent, storeParent } from '../../../shared/session.ts';
import { useAction, useTask } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { PARENT_FORM, ParentForm } from '../../ui/parent-form.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { useLogOut } from '../../ui/use-log-out.ts';
import { addStudent, type NewStudent } from './add-student.ts';
import { CREATE_STUDENT_FORM, CreateStudentForm } from './create-student-form.tsx';
import { destinationOf } from './destination.ts';
import { Steps } from './steps.tsx';

const LOADING = <Skeleton heights={[44, 94, 94]} />;

/** The step follows from what the server holds, so a reload or another device resumes where she left off. */
export function SupplementScreen(): ReactNode {
  const destination = destinationOf(useSearch({ from: '/supplement' }).redirect);
  const navigate = useNavigate();
  const logOut = useLogOut();
  const parent = useParent();
  const students = useApi('GET /student/findByParentId', { parentId: storedParent().id });
  useApiAhead('GET /studentAvatar/findAll', {});
  const [correcting, setCorrecting] = useState(false);
  const saveInfo = useAction('PUT /parent/updateInfo', { inline: true, onSuccess: () => setCorrecting(false) });
  const finish = useTask(completeSignUp, {
    inline: true,
    success: m.students_added,
    onSuccess: () => navigate({ to: '/welcome', search: { redirect: destination }, replace: true }),
  });

  const alreadyComplete = parent.data?.complete && !finish.pending;
  useEffect(() => {
    if (alreadyComplete) void navigate({ href: destination ?? '/home', replace: true });
  }, [alreadyComplete, destination, navigate]);

  const onChildStep = Boolean(parent.data?.nickname && parent.data.name) && !correcting;
  const added = students.data?.[0];
  const next = onChildStep ? (
    <Button
      key="finish"
      busy={finish.pending}
      {...(added ? { onClick: () => finish.run(undefined) } : { type: 'submit', form: CREATE_STUDENT_FORM })}
    >
      {m.students_supplement_finish()}
    </Button>
  ) : (
    <Button key="next" type="submit" form={PARENT_FORM} busy={saveInfo.pending}>
      {m.students_supplement_next()}
    </Button>
  );

  return (
    <Page
      title={m.students_supplement_title()}
      action={<IconButton icon={LogOut} label={m.log_out()} onClick={logOut} />}
      bottom={parent.data && next}
    >
      <Loaded query={parent} skeleton={LOADING}>
        {({ id, nickname, name }) => (
          <>
            <Steps onChildStep={onChildStep} onBack={() => setCorrecting(true)} />
            <Alert message={onChildStep ? finish.refusal : saveInfo.refusal} />
            {!onChildStep && (
              <ParentForm stored={{ nickname, name }} onSubmit={(info) => saveInfo.run({ id, ...info })} />
            )}
            {/* Only hidden, so that a step back loses nothing that she has typed. */}
            <div hidden={!onChildStep}>
              <Loaded query={students} skeleton={LOADING}>
                {() =>
                  added ? (
                    <Empty
                      art={chick}
                      title={m.students_supplement_added({ name: added.nickname })}
                      text={m.students_supplement_last()}
                    />
                  ) : (
                    <CreateStudentForm onSubmit={finish.run} />
                  )
                }
              </Loaded>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** `student` is absent if an earlier attempt has already added the child. */
async function completeSignUp(student: NewStudent | undefined): Promise<void> {
  if (student) await addStudent(student);
  storeParent(await api('PUT /parent/complete', { id: storedParent().id }));
}
