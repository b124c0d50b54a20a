import type { Call, Endpoints, Output, Parsed } from '../../contract/api.ts';
import type { Language } from '../../contract/enums.ts';
import type { Progress } from '../../contract/progress.ts';
import type { Viewer } from '../modules/accounts/sessions.ts';
import type { StaffViewer } from '../modules/staff/staff-sessions.ts';
import type { Browser } from '../platform/browser.ts';
import type { Context } from '../platform/context.ts';
import type { UploadLimit } from './request.ts';

export interface RequestContext extends Context {
  /** On a public call, set only if a parent's token came with it. */
  viewer: Viewer | undefined;
  /** The viewer's language, else the browser's. */
  language: Language;
  ip: string;
  browser: Browser;
  /** With no `limit`, the limit for a photo applies. */
  readUpload: (limit?: UploadLimit) => Promise<Buffer>;
  /** Set on a long call, if the caller listens for progress. */
  onProgress?: (progress: Progress) => void;
}

interface Viewers {
  public: Viewer | undefined;
  learner: Viewer;
  parent: Viewer;
  teacher: StaffViewer;
  staff: StaffViewer;
  owner: StaffViewer;
}

export type ContextOf<C extends Call> = Omit<RequestContext, 'viewer'> & { viewer: Viewers[Endpoints[C]['access']] };

/** A handler for each endpoint of a table, typed by its declaration. */
export type Handlers<Table> = {
  [C in keyof Table & Call]: (ctx: ContextOf<C>, input: Parsed<C>) => Output<C> | Promise<Output<C>>;
};

/** The answer of a call that returns no data. */
export async function done(work: Promise<unknown>): Promise<null> {
  await work;
  return null;
}
