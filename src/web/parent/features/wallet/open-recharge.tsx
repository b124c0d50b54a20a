import type { ReactNode } from 'react';
import hourglass from '../../../../../assets/art/hourglass-not-done.svg';
import type { Recharge } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { toast } from '../../../shared/toasts.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button, ButtonAnchor } from '../../ui/button.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Empty } from '../../ui/states.tsx';
import { AnotherWayButton } from './another-way-button.tsx';
import { SetAsideNote } from './held-coupons.tsx';
import { PayAdvisorButton } from './pay-advisor-button.tsx';
import { needsAnotherBrowser, paymentPageOf } from './payment-page.ts';
import { ResultPage } from './result-page.tsx';

export function OpenRecharge({ recharge }: { recharge: Recharge }): ReactNode {
  const paymentPage = paymentPageOf(recharge);
  const linkToCopy = needsAnotherBrowser(recharge.provider) ? paymentPage : undefined;
  const check = useAction('GET /recharge/findById', {
    onSuccess({ status }) {
      if (status === 'CREATED') toast(m.wallet_not_paid_yet(), 'danger');
    },
  });
  const cancel = useAction('PUT /recharge/cancel');

  return (
    <ResultPage
      bottom={
        <>
          {linkToCopy && <PayAdvisorButton variant="tint" />}
          {paymentPage && !linkToCopy && (
            <ButtonAnchor href={paymentPage} variant="tint">
              {m.wallet_go_on_paying()}
            </ButtonAnchor>
          )}
          <Button busy={check.pending} onClick={() => check.run({ id: recharge.id })}>
            {m.refresh()}
          </Button>
        </>
      }
    >
      {linkToCopy ? (
        <Empty art={hourglass} title={m.wallet_wechat_title()} text={m.wallet_wechat_text()}>
          <CopyField label={m.wallet_payment_link()} text={linkToCopy} brief />
        </Empty>
      ) : (
        <Empty result art={hourglass} title={m.wallet_processing()} text={m.wallet_processing_text()} />
      )}
      <SetAsideNote recharge={recharge} />
      <Card>
        <Facts
          facts={[
            [m.wallet_lessons(), m.lessons({ count: recharge.lessons })],
            [m.wallet_amount_due(), formatMoney(recharge.paid, recharge.currency)],
          ]}
        />
      </Card>
      {paymentPage && <AnotherWayButton recharge={recharge} />}
      {paymentPage && (
        <Button variant="plain" busy={cancel.pending} onClick={() => cancel.run({ id: recharge.id })}>
          {m.wallet_cancel_checkout()}
        </Button>
      )}
    </ResultPage>
  );
}
