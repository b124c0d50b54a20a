import { captureException, init, replayIntegration } from '@sentry/react';

const URL_FIELDS = ['href', 'description', 'name', 'url', 'previous', 'from', 'to', 'message'];

/** Reports carry no personal data. Queries are cut from every URL, since the send-code calls hold addresses there. */
export function startSentry(): (error: unknown) => void {
  init({
    dsn: __SENTRY_DSN__,
    release: __APP_VERSION__,
    environment: import.meta.env.MODE,
    replaysSessionSampleRate: 0.1,
    replaysOnErrorSampleRate: 1,
    dataCollection: { userInfo: false, cookies: false, httpHeaders: false, httpBodies: [], urlQueryParams: false },
    integrations: [
      replayIntegration({
        maskAllText: true,
        maskAllInputs: true,
        blockAllMedia: true,
        maskAttributes: ['title', 'placeholder', 'aria-label', 'alt', 'href'],
        // Clicks and console lines quote the page's text.
        beforeAddRecordingEvent: (event) => (event.data.tag === 'breadcrumb' ? null : withoutQueries(event)),
      }),
    ],
    beforeBreadcrumb: (breadcrumb) =>
      /^(ui|console)/.test(breadcrumb.category ?? '') ? null : withoutQueries(breadcrumb),
    beforeSend: (event) => withoutQueries({ ...event, request: { url: event.request?.url } }),
  });
  return captureException;
}

function withoutQueries<Report>(report: Report): Report {
  const cut = (key: string, value: unknown): unknown =>
    typeof value === 'string' && URL_FIELDS.includes(key)
      ? value.replace(/\?\S*/g, '')
      : key === 'url.query' || key === 'sdkProcessingMetadata'
        ? undefined
        : value;
  return JSON.parse(JSON.stringify(report, cut)) as Report;
}
