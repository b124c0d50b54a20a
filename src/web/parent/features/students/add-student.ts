import { api } from '../../../shared/api.ts';
import { storedParent } from '../../../shared/session.ts';
import type { StudentInfo } from './student-fields.tsx';

export interface NewStudent extends StudentInfo {
  avatar: string;
  /** The same id for every submission of one form, so that a retry adds no second child. */
  requestId: string;
}

/** If an earlier try arrived and only its answer was lost, that child is kept, with what was corrected since. */
export async function addStudent({ requestId, avatar, ...info }: NewStudent): Promise<void> {
  const added = await api('POST /student', { parentId: storedParent().id, requestId, avatar, ...info });
  const corrected = Object.entries(info).some(([field, value]) => added[field as keyof StudentInfo] !== value);
  if (corrected) await api('PUT /student/updateInfo', { id: added.id, ...info });
  if (added.avatar !== avatar) await api('PUT /student/updateAvatar', { id: added.id, avatar });
}
