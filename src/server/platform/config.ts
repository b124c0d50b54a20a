import { resolve } from 'node:path';
import { z } from 'zod';
import { WEB_ROOT } from './assets.ts';
import { SetupError } from './setup-error.ts';

export interface Config {
  port: number;
  host: string;
  publicUrl: string;
  dataDir: string;
  webRoot: string;
  databaseUrl?: string;
  trustProxy: boolean;
  corsOrigins: string[];
  logLevel: string;
  smtp?: { url: string; from: string };
  demoNow?: Date;
}

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#@]+\/?$/.test(text) && URL.canParse(text);
}

/** Each rule's error is the mend. */
const variables = z
  .object({
    PORT: z
      .string()
      .refine(
        (port) => /^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65535,
        'give a whole number from 1 to 65535',
      )
      .default('3000'),
    HOST: z
      .string()
      .regex(/^[\w.:-]+$/, 'give an address to listen on, such as 127.0.0.1 or 0.0.0.0')
      .default('127.0.0.1'),
    PUBLIC_URL: z
      .string()
      .refine(isOrigin, 'give the address that parents open, with no path, such as https://school.example')
      .optional(),
    DATA_DIR: z.string().default('chalkbird-data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'give a URL such as postgres://user:password@host/database')
      .optional(),
    TRUST_PROXY: z.enum(['true', 'false'], 'give true or false').default('false'),
    CORS_ORIGINS: z
      .string()
      .refine(
        (list) => list.split(/\s*,\s*/).every(isOrigin),
        'give origins such as https://app.school.example, separated by commas',
      )
      .optional(),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'give debug, info, warn, error or silent')
      .default('warn'),
    SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: 'give a URL such as smtps://user:password@mail.example:465' })
      .optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, 'give a sender such as "Our School <hello@school.example>"')
      .optional(),
    DEMO_NOW: z.iso
      .datetime({ offset: true, error: 'give an instant such as 2027-01-06T10:00:00+08:00' })
      .refine((now) => now >= '2000' && now < '2100', 'give a year from 2000 to 2099')
      .optional(),
  })
  .refine((env) => !env.SMTP_URL || env.MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'SMTP_URL needs it; give a sender such as hello@school.example',
  });

/** An empty variable counts as unset. A bad value is named but not repeated, since it may hold a password. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = variables.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new SetupError(
      parsed.error.issues.map((issue) => `${String(issue.path[0])} is not valid: ${issue.message}.`).join('\n'),
    );
  }
  const env = parsed.data;
  return {
    port: Number(env.PORT),
    host: env.HOST,
    publicUrl: new URL(env.PUBLIC_URL ?? `http://${reachable(env.HOST)}:${env.PORT}`).origin,
    dataDir: resolve(env.DATA_DIR),
    webRoot: WEB_ROOT,
    databaseUrl: env.DATABASE_URL,
    trustProxy: env.TRUST_PROXY === 'true',
    corsOrigins: env.CORS_ORIGINS?.split(/\s*,\s*/).map((origin) => new URL(origin).origin) ?? [],
    logLevel: env.LOG_LEVEL,
    smtp: env.SMTP_URL && env.MAIL_FROM ? { url: env.SMTP_URL, from: env.MAIL_FROM } : undefined,
    demoNow: env.DEMO_NOW ? new Date(env.DEMO_NOW) : undefined,
  };
}

function reachable(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}
