import ICAL from 'ical.js';

/** Fetches a feed as a calendar app would, from the test's server whatever PUBLIC_URL is. */
export function fetchFeed(schoolUrl: string, feedUrl: string) {
  const { pathname, search } = new URL(feedUrl);
  return fetch(schoolUrl + pathname + search);
}

export async function readFeed(schoolUrl: string, feedUrl: string) {
  const calendar = new ICAL.Component(ICAL.parse(await (await fetchFeed(schoolUrl, feedUrl)).text()));
  return calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, description, startDate, endDate } = new ICAL.Event(component);
    const status = component.getFirstPropertyValue('status');
    return { uid, sequence, summary, description, status, start: startDate.toString(), end: endDate.toString() };
  });
}
