import type { Generated } from 'kysely';
import type { Locale, StaffRole } from '../../../../contract/enums.ts';
import type { Localized } from '../../texts/localized.ts';

export interface StaffTables {
  staff: {
    id: Generated<string>;
    email: string;
    name: string;
    role: StaffRole;
    teacherId: string | null;
    locale: Locale;
    zoneId: string;
    /** The zone is the one that the school had when the login was made, and its user has not chosen one. */
    zoneAssumed: Generated<boolean>;
    active: Generated<boolean>;
    contactEmail: string | null;
    contactPhone: string | null;
    contactQrCode: string | null;
    createdAt: Date;
  };
  staffTokens: { hash: string; staffId: string; kind: 'SESSION' | 'LINK'; expiresAt: Date };
  auditEntries: {
    id: Generated<string>;
    staffId: string | null;
    call: string;
    details: Record<string, unknown>;
    parentId: string | null;
    createdAt: Date;
  };
  pages: { kind: string; body: Localized };
}
