const PATIENCE_MS = 10_000;

/** The provider did not answer in time. It may still have done what was asked. */
export class ProviderSilent extends Error {
  override readonly name = 'ProviderSilent';
}

/** Bounds a whole exchange. An SDK's own timeout starts again with each retry, and with each byte received. */
export function inTime<Answer>(asking: Promise<Answer>, patienceMs = PATIENCE_MS): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new ProviderSilent(`The payment provider did not answer within ${patienceMs / 1000} seconds.`)),
      patienceMs,
    );
    void asking.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
