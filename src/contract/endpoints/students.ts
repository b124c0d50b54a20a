import { z } from 'zod';
import type { EndpointTable } from '../endpoint.ts';
import { GENDERS } from '../enums.ts';
import { added, byId, edited, name, nothing, optional, ownParentId, plainDate, refusedAs } from '../fields.ts';
import { isEnglishNickname } from '../typed/names.ts';

const student = z.object({
  id: z.string(),
  parentId: z.string(),
  avatar: z.string(),
  nickname: z.string(),
  name: z.string(),
  gender: z.enum(GENDERS),
  /** An imported child may have none, until the parent gives it. */
  birthday: plainDate.nullable(),
});
export type Student = z.infer<typeof student>;

const avatarOption = z.object({ id: z.string(), url: z.string(), name: added(z.string()) });
export type AvatarOption = z.infer<typeof avatarOption>;

const avatar = z.string(refusedAs('AVATAR_REQUIRED')).trim().min(1, refusedAs('AVATAR_REQUIRED')).max(300);
const info = {
  nickname: name.refine(isEnglishNickname, refusedAs('NICKNAME_NOT_ENGLISH')),
  name,
  gender: z.enum(GENDERS),
  birthday: plainDate,
};

export const studentEndpoints = {
  'GET /student/findById': { summary: 'One child', access: 'parent', input: byId, output: student },
  'GET /student/findByParentId': {
    summary: "The family's children",
    access: 'parent',
    input: z.object({ parentId: ownParentId }),
    output: z.array(student),
  },
  'POST /student': {
    summary: 'Add a child',
    access: 'parent',
    /** A request resent with the same `requestId` adds no second child. */
    input: z.object({
      parentId: ownParentId,
      avatar,
      ...info,
      requestId: added(optional(z.string().regex(/^[\w-]{8,64}$/))),
    }),
    output: student,
  },
  'POST /student/uploadAvatar': {
    summary: 'Upload a photo, to use as an avatar',
    access: 'parent',
    upload: true,
    input: nothing,
    output: z.object({ url: z.string() }),
  },
  'PUT /student/updateInfo': {
    summary: "Change a child's details",
    access: 'parent',
    input: byId.extend({ ...info, birthday: student.shape.birthday, ...edited }),
    output: student,
  },
  'PUT /student/updateAvatar': {
    summary: "Change a child's avatar",
    access: 'parent',
    input: byId.extend({ avatar }),
    output: student,
  },
  'DELETE /student/deleteById': {
    summary: 'Delete a child; history stays under the nickname',
    access: 'parent',
    input: byId,
    output: z.null(),
  },
  'GET /studentAvatar/findAll': {
    summary: 'The ready-made avatars',
    access: 'parent',
    input: nothing,
    output: z.array(avatarOption),
  },
  'GET /studentAvatar/findById': {
    summary: 'One ready-made avatar',
    access: 'parent',
    input: z.object({ id: z.string().min(1).max(64) }),
    output: avatarOption,
  },
} as const satisfies EndpointTable;
