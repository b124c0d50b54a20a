import type { Log } from './log.ts';
import type { Clock } from './clock.ts';
import type { TurnConfig } from './config/config.ts';
import { compiledOnce } from './database/compiled-once.ts';
import type { Database, Row } from './database/database.ts';
import type { Troubles } from './database/troubles.ts';
import type { Mail } from './mail.ts';
import type { Providers } from './payments/providers.ts';
import { first } from './refusal.ts';
import { withDefaults, type Settings } from './settings.ts';
import type { Sms } from './sms/sms.ts';
import type { WeChat } from './wechat/wechat.ts';

/** The outside services. One that is not configured is absent. */
export interface Services {
  clock: Clock;
  mail?: Mail;
  sms?: Sms;
  wechat?: WeChat;
  payments?: Providers;
}

/** What a process holds for as long as it runs. */
export interface Runtime extends Services {
  db: Database;
  troubles: Troubles;
  log: Log;
  publicUrl: string;
  turn?: TurnConfig;
  /** Where the daily backup goes, for an embedded school. */
  backupDir?: string;
  /** The bytes of private files that an embedded school may hold. */
  fileLimit?: number;
}

/** What one request or job works with. `now` is the only time that domain code reads. */
export interface Context extends Runtime {
  now: Date;
  settings: Settings;
  isDemo: boolean;
  /** Set by `withoutNotices`. */
  isQuiet?: true;
  /** Set by `transact`. */
  transaction?: {
    /** Whether it is this transaction's turn to wait for a locked row. */
    mayWait: boolean;
    afterCommit: ((ctx: Context) => Promise<void>)[];
  };
}

/** All that a pure rule needs of its context. */
export type Moment = Pick<Context, 'now' | 'settings'>;

export const SCHOOL_COLUMNS = ['isDemo', 'settings', 'clockOffsetMs'] as const;

const selectSchool = compiledOnce((db) => db.selectFrom('school').select(SCHOOL_COLUMNS));

/** Settings and the demo's clock are read each time, so every process sees a change at once. */
export async function openContext(runtime: Runtime): Promise<Context> {
  return contextOf(runtime, first(await selectSchool(runtime.db)));
}

export function contextOf(runtime: Runtime, school: Pick<Row<'school'>, (typeof SCHOOL_COLUMNS)[number]>): Context {
  return {
    ...runtime,
    now: new Date(runtime.clock.now().getTime() + school.clockOffsetMs),
    settings: withDefaults(school.settings),
    isDemo: school.isDemo,
  };
}
