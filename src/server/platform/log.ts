import { pino, type Logger } from 'pino';

/** No code, token or address is logged: a request is its path without the query, and an error loses its row details. */
export function createLog(level: string): Logger {
  return pino({
    level,
    serializers: {
      req: ({ method, url }: { method: string; url: string }) => ({ method, path: url.split('?')[0] }),
      err: (error: unknown) =>
        error instanceof Error
          ? {
              type: error.name,
              message: error.message,
              code: (error as NodeJS.ErrnoException).code,
              stack: error.stack,
            }
          : { message: String(error) },
    },
  });
}
