import type { groupEndpoints } from '../../../contract/endpoints/console/groups.ts';
import { addGroup, changeSeats, closeGroup } from '../../flows/catalog/edit-group.ts';
import { viewGroup, viewGroupList } from '../../views/console/groups.ts';
import { done, type Handlers } from '../handler.ts';

export const groupHandlers: Handlers<typeof groupEndpoints> = {
  'GET /console/groups': (ctx) => viewGroupList(ctx),
  'GET /console/group': (ctx, { groupId }) => viewGroup(ctx, groupId),
  'POST /console/group': async (ctx, group) => ({ id: await addGroup(ctx, group) }),
  'PUT /console/group/seats': (ctx, { groupId, seats }) => done(changeSeats(ctx, groupId, seats)),
  'PUT /console/group/close': (ctx, { groupId }) => done(closeGroup(ctx, groupId)),
};
