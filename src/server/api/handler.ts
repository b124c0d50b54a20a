import type { Call, Endpoints, Output, Parsed } from '../../contract/api.ts';
import type { Language } from '../../contract/enums.ts';
import type { Viewer } from '../modules/accounts/sessions.ts';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/refusal.ts';

export interface RequestContext extends Context {
  /** On a public call, only if a valid token came with it. */
  viewer: Viewer | undefined;
  /** The parent's, else the browser's. */
  language: Language;
  ip: string;
  readUpload: () => Promise<Buffer>;
}

type ContextOf<C extends Call> = Endpoints[C]['access'] extends 'public'
  ? RequestContext
  : RequestContext & { viewer: Viewer };

/** One for each endpoint of a table, typed by its declaration. */
export type Handlers<Table> = {
  [C in keyof Table & Call]: (ctx: ContextOf<C>, input: Parsed<C>) => Output<C> | Promise<Output<C>>;
};

export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw notFound();
  return item;
}
