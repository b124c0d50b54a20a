import { useParams } from '@tanstack/react-router';
import { useMe } from '../../ui/me.ts';

/** The teacher in the address, where staff have opened her screens. Else the one who is logged in. */
export function useWhose(): { teacherId: string; isOwn: boolean } {
  const id = useParams({ strict: false, select: (params: { id?: string }) => params.id });
  const { teacherId } = useMe();
  return { teacherId: id ?? teacherId ?? '', isOwn: id === undefined };
}
