import type { FastifyInstance } from 'fastify';
import { PAYMENT_PROVIDERS } from '../../../contract/enums.ts';
import { handlePaymentEvent } from '../../flows/payments/handle-payment-event.ts';
import { openContext, type Runtime } from '../../platform/context.ts';

const MAX_EVENT_BYTES = 1024 * 1024;

/** Each webhook is answered only once its event is committed, so a failure midway makes the provider send it again. */
export async function addPaymentWebhooks(app: FastifyInstance, runtime: Runtime): Promise<void> {
  await app.register((scope, _options, done) => {
    // A signature is over the exact bytes.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    for (const provider of PAYMENT_PROVIDERS) {
      const webhook = runtime.payments?.[provider]?.webhook;
      if (!webhook) continue;
      scope.post<{ Body: Buffer | undefined }>(webhook.path, { bodyLimit: MAX_EVENT_BYTES }, async (request) => {
        const event = await webhook.read(request.body ?? Buffer.alloc(0), request.headers);
        if (event) await handlePaymentEvent(await openContext({ ...runtime, log: request.log }), provider, event);
        return webhook.acknowledgement;
      });
    }
    done();
  });
}
