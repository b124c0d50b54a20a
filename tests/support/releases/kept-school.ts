// A kept school is a folder, `<release>/embedded` or `<release>/postgres`. It holds the database as the release left it,
// the release's own backup of that, and the facts that a test needs to carry on from there.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import pg from 'pg';
import { findPostgres } from '../../../scripts/find-programs.js';
import type { Client } from '../client.ts';
import type { SavedStripe } from '../fakes/stripe.ts';

export const RELEASES = fileURLToPath(new URL('../../fixtures/releases', import.meta.url));
const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

/** What a real school must be told, beside its database and its providers. */
export const SCHOOL_ENV = { PUBLIC_URL: 'https://school.example', TRUST_PROXY: 'true' };

export interface KeptFamily {
  id: string;
  accessToken: string;
  refreshToken: string;
}

export interface KeptBuyer extends KeptFamily {
  rechargeId: string;
}

/** Later releases read this from files that are never rewritten, so it only grows, by optional fields. */
export interface SchoolFacts {
  stoppedAt: string;
  ownerToken: string;
  stripe: SavedStripe;
  /** She has lessons, and the alert to her former address has not been delivered yet. */
  learner: KeptFamily & { formerEmail: string; seen: Awaited<ReturnType<typeof readFamily>> };
  /** Each has an unpaid checkout for a card of eight lessons, with her scholarship. */
  checkouts: readonly [KeptBuyer, KeptBuyer];
  /** Each has paid $100 for four lessons, and asked for it back. */
  refunds: {
    /** The owner has not decided. */
    asked: KeptBuyer;
    /** Stripe has answered that it is under way. */
    pending: KeptBuyer;
    /** Stripe has paid it, and its answer never arrived. */
    unanswered: KeptBuyer;
  };
}

export const backupIn = (folder: string) => join(folder, 'school.backup');
export const readFacts = (folder: string): SchoolFacts => JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8'));

export function saveFacts(facts: SchoolFacts, folder: string) {
  writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
}

export function saveDirectory(dataDir: string, folder: string) {
  const flags = ['--create', '--sort=name', '--owner=0', '--group=0', '--numeric-owner'];
  save(execFileSync('tar', [...flags, '.'], { cwd: dataDir, maxBuffer: Infinity }), join(folder, 'directory.tar.br'));
}

export function loadDirectory(folder: string, dataDir: string) {
  execFileSync('tar', ['-xf', '-'], { cwd: dataDir, input: load(join(folder, 'directory.tar.br')) });
}

/** As plain statements, so that loading it needs no psql. */
export function savePostgres(url: string, folder: string) {
  const flags = ['--inserts', '--no-owner', '--no-privileges'];
  const dump = execFileSync(join(findPostgres()!, 'pg_dump'), [...flags, url], { encoding: 'utf8' });
  save(Buffer.from(dump.replace(/^\\(un)?restrict .*$/gm, '')), join(folder, 'database.sql.br'));
}

export async function loadPostgres(folder: string, url: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(load(join(folder, 'database.sql.br')).toString()).finally(() => client.end());
}

/** What a parent reads of her family, in the fields that every release has. */
export async function readFamily(family: Client, id: string) {
  const sorts = [{ field: 'startDateTime', direction: 'ASC' } as const];
  const [parent, children, lessons, recharges, charges, coupons, calendar] = await Promise.all([
    family.call('GET /parent/findById', { id }),
    family.call('GET /student/findByParentId', { parentId: id }),
    family.call('POST /arrangement/list', { sorts, size: 100 }),
    family.call('POST /recharge/list', {}),
    family.call('POST /consume/list', {}),
    family.call('POST /acquiredCoupon/list', {}),
    family.call('GET /parent/calendarFeed'),
  ]);
  return {
    parent: pick([parent], 'email', 'promoteCode', 'balanceLessons', 'totalRechargeLessons', 'totalConsumeLessons'),
    children: pick(children, 'id', 'nickname', 'name', 'birthday'),
    lessons: pick(lessons.objects, 'id', 'status', 'startDateTime', 'teacherNickname', 'star', 'remark'),
    recharges: pick(recharges.objects, 'id', 'status', 'method', 'lessons', 'paid', 'currency'),
    charges: pick(charges.objects, 'arrangementId', 'lessons', 'dateTime'),
    coupons: pick(coupons.objects, 'id', 'status', 'couponValue', 'expiredDate'),
    calendar: calendar.url,
  };
}

function pick<Item>(items: Item[], ...fields: (keyof Item)[]) {
  return items.map((item) => Object.fromEntries(fields.map((field) => [field, item[field]])));
}

/** Brotli's long window finds the catalogs that a cluster holds three times over, which gzip's does not. */
function save(content: Buffer, file: string) {
  const local = [CHECKOUT, join(tmpdir(), 'chalkbird'), `@${hostname()}`].find((text) => content.includes(text));
  if (local) throw new Error(`${file} would name this machine: it holds "${local}".`);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(file, brotliCompressSync(content, { params }));
}

function load(file: string) {
  return brotliDecompressSync(readFileSync(file));
}
