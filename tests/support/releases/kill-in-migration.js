// Preloaded into a program with `--import`, this kills it with SIGKILL at an exact point of its upgrade. KILL_AFTER is a
// migration's number, for the moment that it has been applied and not committed, or `commit`, for just after the commit.
import { writeSync } from 'node:fs';
import process from 'node:process';
import pg from 'pg';

const { query } = pg.Client.prototype;
/** The connections on which a migration has been applied. */
const migrating = new WeakSet();

pg.Client.prototype.query = function (statement, ...rest) {
  const answer = query.call(this, statement, ...rest);
  let point;
  if (statement.text?.startsWith('insert into migrations')) {
    migrating.add(this);
    point = String(parseInt(statement.values[0]));
  } else if (statement.text === 'commit' && migrating.has(this)) point = 'commit';
  return point === process.env.KILL_AFTER ? answer.then(die) : answer;
};

function die() {
  writeSync(process.stdout.fd, `Killed after ${process.env.KILL_AFTER}\n`);
  process.kill(process.pid, 'SIGKILL');
}
