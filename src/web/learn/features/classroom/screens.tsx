import { useParams } from '@tanstack/react-router';
import { useMemo, useState, type ReactNode } from 'react';
import { useLoggedIn } from '../../../shared/session.ts';
import { useStored } from '../../../shared/storage.ts';
import { Classroom } from './classroom.tsx';
import { familyPass, fixedPass } from './session/passes.ts';

export function PupilScreen(): ReactNode {
  const { id } = useParams({ from: '/family/room/$id' });
  const pass = useMemo(() => familyPass('PUPIL', id), [id]);
  return <Classroom key={id} pass={pass} />;
}

export function TeacherScreen(): ReactNode {
  const { id } = useParams({ from: '/teach/$id' });
  const token = useStored('consoleToken');
  const pass = useMemo(() => fixedPass('TEACHER', id, token), [id, token]);
  return <Classroom key={`${id} ${token}`} pass={pass} />;
}

/** A browser may hold a parent's login and an advisor's. The staff login is used if the lesson is not the family's. */
export function WatcherScreen(): ReactNode {
  const { id } = useParams({ from: '/watch/$id' });
  const token = useStored('consoleToken');
  const [isNotHers, setNotHers] = useState(false);
  const isStaff = (!useLoggedIn() || isNotHers) && token !== null;
  const pass = useMemo(
    () => (isStaff ? fixedPass('WATCHER', id, token) : familyPass('WATCHER', id)),
    [id, isStaff, token],
  );
  return <Classroom key={`${id} ${pass.fileToken}`} pass={pass} onNotFound={() => setNotHers(true)} />;
}
