let report: ((error: unknown) => void) | undefined;

/** With no target set at build time, none of Sentry is in the build. */
export function startErrorReporting(): void {
  if (!__SENTRY_DSN__) return;
  import('./sentry.ts').then(
    ({ startSentry }) => (report = startSentry()),
    () => undefined,
  );
}

export function reportError(error: unknown): void {
  console.error(error);
  report?.(error);
}
