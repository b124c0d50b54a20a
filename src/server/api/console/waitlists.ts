import type { waitlistDeskEndpoints } from '../../../contract/endpoints/console/waitlists.ts';
import { viewWaitlists } from '../../views/console/waitlists.ts';
import type { Handlers } from '../handler.ts';
import { waitlistHandlers as ofParent } from '../parent/waitlists.ts';
import { changingFamily } from './as-family.ts';

export const waitlistDeskHandlers: Handlers<typeof waitlistDeskEndpoints> = {
  'GET /console/waitlists': viewWaitlists,
  'POST /console/family/waitlist': changingFamily(ofParent['POST /waitlist']),
  'DELETE /console/family/waitlist/deleteById': changingFamily(ofParent['DELETE /waitlist/deleteById']),
};
