// Preloaded into a server with `--import`, this is the machine's clock set forward by LATER_BY_MS.
// A real school has no way to move its own, and must not get one for a test's sake.
import process from 'node:process';

const ahead = Number(process.env.LATER_BY_MS);
const realNow = Date.now;
const now = () => realNow() + ahead;

globalThis.Date = new Proxy(Date, {
  construct: (target, parts, subclass) => Reflect.construct(target, parts.length > 0 ? parts : [now()], subclass),
});
Date.now = now;
