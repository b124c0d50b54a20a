// The notices of a new teacher or new weekly times, which go to both families and teachers.
import { WEEK } from '../../platform/clock.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { LinkAndSentences, Phrases } from './phrases.ts';
import type { NamedNotice } from './true-notices.ts';

export function wordGroupChange({ facts, teacherId }: NamedNotice, phrases: Phrases): LinkAndSentences {
  const { times = [], isMove, isAwaited, cost, clockChange, withdrawn = [], exceptions = [] } = facts.group ?? {};
  const weekly = { times: phrases.list(times.map((start) => phrases.weeklyTime(start))) };
  if (teacherId) {
    const isNewTeacher = teacherId === facts.teacherId;
    const dates = phrases.list(exceptions.map((start) => phrases.day(start)));
    return [
      '/console/teach',
      phrases.say(isNewTeacher ? 'groupYours' : 'groupNotYours', weekly),
      dates && phrases.say(isNewTeacher ? 'groupOthers' : 'groupStill', { dates }),
    ];
  }
  const newCost = cost
    ? phrases.say('groupCost', { ...phrases.lessons(cost.to), old: phrases.lessons(cost.from).lessons })
    : '';
  if (isAwaited) return ['/waitlist', phrases.say('groupAwaited', weekly), newCost];

  const dates = phrases.list(withdrawn.map((start) => phrases.day(start)));
  return [
    phrases.scheduleLink(),
    phrases.say(isMove ? 'groupMoved' : 'groupChanged', weekly),
    dates && phrases.say('groupWithdrawn', { dates }),
    newCost,
    newCost && phrases.say(isMove ? 'groupCostPassedOn' : 'groupCostKept'),
    clockChange
      ? phrases.say('groupClock', {
          city: phrases.city(clockChange.zoneId),
          day: phrases.day(clockChange.to),
          from: phrases.weeklyTime(clockChange.from),
          to: phrases.weeklyTime(clockChange.to),
        })
      : '',
  ];
}

export function wordHandover({ facts, teacherId }: NamedNotice, phrases: Phrases): LinkAndSentences {
  const { times = [], lessons = [] } = facts.handover ?? {};
  const spells = times.flatMap((time) => time.spells).sort((one, other) => one.first.localeCompare(other.first));
  const weekly = spells.filter(({ first, last }) => first !== last);
  const singles = [...lessons, ...spells.flatMap(({ first, last }) => (first === last ? first : []))].sort();

  // The lasting times that begin within a week share a sentence.
  const opening = Date.parse(weekly[0]?.first ?? '');
  const shared = groupBy(weekly, ({ first, last }) => (last || Date.parse(first) >= opening + WEEK ? first : ''));
  const forTeacher = teacherId === facts.teacherId ? 'handoverYours' : 'handoverNotYours';
  const news = [...shared.values()].map((same) =>
    phrases.say(teacherId ? forTeacher : 'handover', {
      since: phrases.say(same[0]?.last ? 'handoverBetween' : 'handoverSince', {
        day: phrases.day(same[0]?.first),
        last: phrases.day(same[0]?.last),
      }),
      time: phrases.list(same.map(({ first }) => phrases.weeklyTime(first))),
    }),
  );
  const when = phrases.list(singles.map((start) => phrases.dayAndTime(start)));
  const single = when && phrases.say(weekly.length > 0 ? 'handoverAlso' : 'handoverDates', { when });
  const staying = times.flatMap((time) => time.staying).sort();
  const dates = phrases.list(staying.map((start) => phrases.day(start)));
  const exceptions = dates && phrases.say('handoverStaying', { dates });
  if (teacherId) return ['/console/teach', ...news, single, exceptions];

  const cost = times[0]?.cost;
  const clockNews = times.map(({ clock }) =>
    clock
      ? phrases.say(clock.change ? 'groupClock' : 'handoverClockStays', {
          city: phrases.city(clock.zoneId),
          day: phrases.day(clock.change?.to),
          from: phrases.weeklyTime(clock.change?.from),
          to: phrases.weeklyTime(clock.change?.to),
        })
      : '',
  );
  return [
    phrases.scheduleLink(),
    ...news,
    single,
    weekly.length > 0 ? phrases.say('handoverKept') : '',
    exceptions,
    cost ? phrases.say('handoverCost', { ...phrases.lessons(cost.to), old: phrases.lessons(cost.from).lessons }) : '',
    ...new Set(clockNews),
  ];
}
