// Every call to a provider passes through here, so none can fail without a warning, and the next success clears it.
import type { WarningKind } from '../../contract/warnings.ts';
import type { Runtime } from './context.ts';
import { concernsOneAddress, MessageRefused } from './message-refused.ts';
import type { Payments } from './payments/payments.ts';
import { Refusal } from './refusal.ts';
import { clearWarning, raiseWarning } from './warnings.ts';

type Ask = (...args: unknown[]) => Promise<unknown>;

export function watchServices(runtime: Runtime): Runtime {
  const { mail, sms, wechat, payments } = runtime;

  async function watch<Answer>(kind: WarningKind, subject: string, asking: Promise<Answer>): Promise<Answer> {
    try {
      const answer = await asking;
      await clearWarning(runtime, { kind, subject });
      return answer;
    } catch (error) {
      // A template that WeChat refuses has a warning of its own, which another template's success does not clear.
      const isOfTemplate = kind === 'WECHAT_FAILING' && error instanceof MessageRefused;
      if (!concernsOneAddress(error) && !isOfTemplate && !(error instanceof Refusal))
        await raiseWarning(runtime, { kind, subject }, error);
      throw error;
    }
  }

  function watchPayments(provider: Payments): Payments {
    const { name, isStandIn, obstacle, opensOffline, refundDays, webhook, ...calls } = provider;
    // A new member of `Payments` that is not a call to the provider fails to compile until it is listed in the line
    // above.
    const asks = calls satisfies Record<string, (...args: never[]) => Promise<unknown>>;
    const watched = Object.entries(asks as Record<string, Ask>)
      .filter(([method]) => !(opensOffline && method === 'open'))
      .map(([method, ask]) => [method, (...args: unknown[]) => watch('PAYMENTS_FAILING', name, ask(...args))]);
    return {
      name,
      isStandIn,
      obstacle,
      refundDays,
      webhook,
      ...calls,
      ...(Object.fromEntries(watched) as typeof calls),
    };
  }

  return {
    ...runtime,
    mail: mail && { ...mail, send: (message) => watch('MAIL_FAILING', '', mail.send(message)) },
    sms: sms && {
      ...sms,
      send: (message) => watch('SMS_FAILING', sms.providerFor(message.to)?.name ?? '', sms.send(message)),
    },
    // Each WeChat call has a warning of its own, since logins keep working while the whitelist or a template stops
    // messages.
    wechat: wechat && {
      ...wechat,
      reachAuthorizePage: () => watch('WECHAT_FAILING', 'OAuth', wechat.reachAuthorizePage()),
      identify: (code) => watch('WECHAT_FAILING', 'sns/oauth2', wechat.identify(code)),
      isFollower: (openid) => watch('WECHAT_FAILING', 'user/info', wechat.isFollower(openid)),
      sendTemplate: (message) => watch('WECHAT_FAILING', 'template/send', wechat.sendTemplate(message)),
    },
    // A provider with no `check` calls no network, and only uses tables of this database.
    payments: Object.fromEntries(
      Object.entries(payments ?? {}).map(([key, provider]) => [
        key,
        provider.check ? watchPayments(provider) : provider,
      ]),
    ),
  };
}
