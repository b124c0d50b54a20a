import type { FastifyRequest } from 'fastify';
import { admits, type Access } from '../../contract/access.ts';
import { openDeviceContext } from '../modules/accounts/devices.ts';
import { openParentContext, type Viewer } from '../modules/accounts/sessions.ts';
import type { Asker } from '../modules/files/private-files.ts';
import { findStaffViewer, type StaffViewer } from '../modules/staff/staff-sessions.ts';
import { browserOf } from '../platform/browser.ts';
import { openContext, type Context, type Runtime } from '../platform/context.ts';
import { Refusal } from '../platform/refusal.ts';
import type { RequestContext } from './handler.ts';
import { browserLanguage, readUpload } from './request.ts';

declare module 'fastify' {
  interface FastifyRequest {
    ctx: RequestContext | null;
  }
}

/** Identifies the caller, and refuses one who may not make the call. */
export async function admit(runtime: Runtime, request: FastifyRequest, access: Access): Promise<void> {
  const token = tokenOf(request);
  const ctx = await identify({ ...runtime, log: request.log }, token, access);
  const { viewer } = ctx;
  request.ctx = {
    ...ctx,
    viewer,
    language: viewer?.language ?? browserLanguage(request),
    ip: request.ip,
    browser: browserOf(request.headers['user-agent']),
    readUpload: (limit) => readUpload(request, limit),
  };
  if (access === 'public') return;
  if (!viewer) throw new Refusal('UNAUTHENTICATED');
  if (!mayCall(viewer, access)) throw new Refusal('FORBIDDEN');
}

function mayCall(viewer: Viewer | StaffViewer, access: Exclude<Access, 'public'>): boolean {
  if ('role' in viewer) return access !== 'learner' && access !== 'parent' && admits(access, viewer.role);
  return access === 'learner' || (access === 'parent' && !viewer.isDevice);
}

/** Identifies the caller of a route that anyone may ask for, and that makes its own access check. */
export async function identifyAsker(
  runtime: Runtime,
  request: FastifyRequest,
): Promise<{ ctx: Context; asker: Asker }> {
  const ctx = await identify({ ...runtime, log: request.log }, tokenOf(request), 'teacher');
  const { viewer } = ctx;
  if (!viewer) return { ctx, asker: { kind: 'VISITOR' } };
  return { ctx, asker: 'role' in viewer ? { ...viewer, kind: 'STAFF' } : { kind: 'FAMILY', parentId: viewer.id } };
}

function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** On a public call, only a parent's token is recognized. */
export async function identify(
  runtime: Runtime,
  token: string | undefined,
  access: Access,
): Promise<Context & { viewer?: Viewer | StaffViewer }> {
  const ofParent = token && (await openParentContext(runtime, token));
  if (ofParent) return ofParent;
  const ofDevice = token && access !== 'public' && (await openDeviceContext(runtime, token));
  if (ofDevice) return ofDevice;
  const ctx = await openContext(runtime);
  return token && access !== 'public' ? { ...ctx, viewer: await findStaffViewer(ctx, token) } : ctx;
}
