import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { admits, type StaffAccess } from '../../../contract/access.ts';
import type { SignedIn } from '../../../contract/api.ts';

export type MenuSection = 'teaching' | 'daily' | 'catalog' | 'school';

export interface Screen {
  /** Under `/console`. `$id` is a parameter. */
  path: string;
  /** `teacher` is for whoever teaches, whatever her role. */
  access: StaffAccess | 'anyone';
  menu?: { label: () => string; icon: LucideIcon; section: MenuSection };
  load: () => Promise<ComponentType>;
}

export function isOpenTo({ access }: Screen, me: SignedIn): boolean {
  if (access === 'anyone') return true;
  return access === 'teacher' ? me.teacherId !== null : admits(access, me.role);
}
