import type { Generated } from 'kysely';
import type { EditedSection } from '../../../../contract/api.ts';
import type { Currency, Gender, Locale } from '../../../../contract/enums.ts';
import type { DeviceKind } from '../../../../contract/learn-rules.ts';
import type { Settings } from '../../settings.ts';

export interface AccountTables {
  school: {
    isDemo: boolean;
    settings: Partial<Settings>;
    clockOffsetMs: Generated<number>;
    zoneDataVersion: string;
    homeSections: EditedSection[] | null;
    confirmedWords: Generated<string[]>;
    pastRates: Generated<Partial<Record<Currency, number>>>;
  };
  homePictures: { imageId: string; width: number; height: number };
  parents: {
    id: Generated<string>;
    nickname: Generated<string>;
    name: Generated<string>;
    email: string | null;
    mobile: string | null;
    region: string | null;
    locale: Locale;
    zoneId: string;
    complete: Generated<boolean>;
    locked: Generated<boolean>;
    promoteCode: string;
    createdAt: Date;
    consentedAt: Date | null;
    zoneAssumed: Generated<boolean>;
    /** The advisor's login. It stays when that advisor leaves, and the parent then sees the school's advisor. */
    advisorId: string | null;
    followUpDate: string | null;
    /** The parent's name as it is sorted. Null only between an upgrade and the opening of the school. */
    nameKey: string | null;
    deletedAt: Date | null;
  };
  sessions: { id: Generated<string>; parentId: string; createdAt: Date };
  sessionTokens: { hash: string; sessionId: string; kind: 'ACCESS' | 'REFRESH'; expiresAt: Date };
  devices: { id: string; tokenHash: string; name: string; lastSeenAt: Date };
  pairings: { code: string; tokenHash: string; kind: DeviceKind; ip: string; expiresAt: Date; deviceId: string | null };
  pairingMisses: { parentId: string; ip: string; createdAt: Date };
  codes: {
    id: string;
    address: string;
    purpose: string;
    hash: string;
    ip: string;
    ended: Generated<boolean>;
    createdAt: Date;
  };
  codeGuards: { address: string; wrongTries: Generated<number>; lastWrongAt: Date | null };
  images: {
    id: Generated<string>;
    kind: 'SCHOOL' | 'PHOTO' | 'POSTER' | 'SCREENSHOT' | 'REPORT';
    parentId: string | null;
    contentType: string;
    bytes: Buffer;
    createdAt: Date;
  };
  students: {
    id: Generated<string>;
    parentId: string;
    avatar: string;
    nickname: string;
    name: string;
    gender: Gender;
    birthday: string | null;
    requestId: string | null;
    createdAt: Date;
    deletedAt: Date | null;
  };
  pupilNotes: { id: string; parentId: string; studentId: string; staffId: string; text: string; createdAt: Date };
  importedChildren: { mark: string; studentId: string };
  feedback: {
    id: Generated<string>;
    parentId: string | null;
    name: string;
    phone: string;
    message: string;
    ip: string;
    createdAt: Date;
    handledAt: Date | null;
  };
}
