import type { Generated } from 'kysely';

/** `api/private-files.ts` has an access check for each kind. */
export type FileKind = 'SLIDE' | 'HOMEWORK';

export interface FileTables {
  privateFiles: {
    id: Generated<string>;
    kind: FileKind;
    /** The family whose deletion erases the file. */
    parentId: string | null;
    contentType: string;
    size: number;
    bytes: Buffer;
    createdAt: Date;
  };
  slides: {
    id: string;
    lessonId: string;
    /** The uploaded file's name, for staff. */
    name: Generated<string>;
    position: number | null;
    sample: Generated<boolean>;
    width: number;
    height: number;
  };
  keptSlides: { meetingId: string; slideId: string; position: number };
}
