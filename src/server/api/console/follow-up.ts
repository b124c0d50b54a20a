import type { followUpEndpoints } from '../../../contract/endpoints/console/follow-up.ts';
import { addFamilyNote, changeFamilyNote, removeFamilyNote } from '../../flows/accounts/family-notes.ts';
import { changeFollowUp } from '../../flows/accounts/follow-up.ts';
import { changeContact } from '../../flows/staff/edit-contact.ts';
import { listAdvisors } from '../../modules/families/advisors.ts';
import { viewFollowUp } from '../../views/console/follow-ups.ts';
import { done, type Handlers } from '../handler.ts';
import { asFamily } from './as-family.ts';

export const followUpHandlers: Handlers<typeof followUpEndpoints> = {
  'GET /console/advisors': listAdvisors,
  'PUT /console/advisor': (ctx, { staffId, ...changes }) => done(changeContact(ctx, staffId, changes)),
  'GET /console/family/followUp': asFamily(viewFollowUp),
  'PUT /console/family/followUp': (ctx, { familyId, ...changes }) => done(changeFollowUp(ctx, familyId, changes)),
  'POST /console/family/note': async (ctx, note) => ({ id: await addFamilyNote(ctx, note) }),
  'PUT /console/family/note': (ctx, note) => done(changeFamilyNote(ctx, note)),
  'DELETE /console/family/note': (ctx, note) => done(removeFamilyNote(ctx, note)),
};
