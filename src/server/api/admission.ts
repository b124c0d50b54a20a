import type { FastifyRequest } from 'fastify';
import { admits, type Access } from '../../contract/access.ts';
import { findViewer, type Viewer } from '../modules/accounts/sessions.ts';
import { findStaffViewer } from '../modules/staff/staff-sessions.ts';
import { openContext, type Context, type Runtime } from '../platform/context.ts';
import { Refusal } from '../platform/refusal.ts';
import type { RequestContext } from './handler.ts';
import { browserLanguage, readUpload } from './request.ts';

declare module 'fastify' {
  interface FastifyRequest {
    ctx: RequestContext | null;
  }
}

/** Settles who is asking, and refuses whoever may not make the call. */
export async function admit(runtime: Runtime, request: FastifyRequest, access: Access): Promise<void> {
  const ctx = await openContext({ ...runtime, log: request.log });
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const { viewer, isAdmitted } = token ? await identify(ctx, token, access) : { isAdmitted: false };
  request.ctx = {
    ...ctx,
    viewer,
    language: viewer?.language ?? browserLanguage(request),
    ip: request.ip,
    readUpload: (limit) => readUpload(request, limit),
  };
  if (access !== 'public' && !isAdmitted) throw new Refusal(viewer ? 'FORBIDDEN' : 'UNAUTHENTICATED');
}

/** A token of the other kind is looked for only to tell a wrong role from no login. A public call knows only parents. */
async function identify(
  ctx: Context,
  token: string,
  access: Access,
): Promise<{ viewer?: Viewer; isAdmitted: boolean }> {
  if (access === 'public' || access === 'parent') {
    const parent = await findViewer(ctx, token);
    if (parent ?? access === 'public') return { viewer: parent, isAdmitted: true };
    return { viewer: await findStaffViewer(ctx, token), isAdmitted: false };
  }
  const member = await findStaffViewer(ctx, token);
  if (member) return { viewer: member, isAdmitted: admits(access, member.role) };
  return { viewer: await findViewer(ctx, token), isAdmitted: false };
}
