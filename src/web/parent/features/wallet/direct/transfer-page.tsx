import { useId, useState, type ReactNode } from 'react';
import type { DirectAccount } from '../../../../../contract/api.ts';
import type { DirectMethod } from '../../../../../contract/direct-payment.ts';
import { mediaUrl } from '../../../../shared/api.ts';
import { directMethodLabel } from '../../../../shared/direct-labels.ts';
import { m } from '../../../../shared/messages.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { useAction } from '../../../../shared/use-action.ts';
import { isInWeChat } from '../../../../shared/wechat.ts';
import { Callout } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card, Note } from '../../../ui/card.tsx';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Page } from '../../../ui/page.tsx';
import { TabPanel, Tabs } from '../../../ui/tabs.tsx';
import { AnotherWayButton } from '../another-way-button.tsx';
import { ClaimButton } from './claim-button.tsx';
import styles from './direct.module.css';
import type { DirectProps } from './order-facts.tsx';

/** How much to send, where, and what to write with it. */
export function TransferPage({ recharge, payment }: DirectProps): ReactNode {
  const { accounts, reference, note } = payment;
  const tabsId = useId();
  const [chosen, choose] = useState<DirectMethod>();
  const account = accounts.find(({ method }) => method === chosen) ?? accounts[0];
  const cancel = useAction('PUT /recharge/cancel');

  return (
    <Page
      title={m.direct_title()}
      back="/me"
      bottom={<ClaimButton recharge={recharge} payment={payment} likely={account?.method} />}
    >
      {note && (
        <Callout>
          <span className={styles.lines}>{note}</span>
        </Callout>
      )}
      <Card className={styles.centered}>
        <Note>{m.direct_send_exactly({ lessons: m.lessons({ count: payment.lessons }) })}</Note>
        <div className={styles.sum}>
          <h2 className={styles.amount}>{formatMoney(recharge.paid, recharge.currency)}</h2>
          {/* Names the currency, since the parent's payment app may use another. */}
          <Note>{m.currency_label({ currency: recharge.currency })}</Note>
        </div>
      </Card>
      <CopyField label={m.direct_reference_to_quote()} text={reference} />
      {!account && <Callout tone="gold">{m.direct_no_accounts()}</Callout>}
      {account && accounts.length === 1 && <Account account={account} />}
      {account && accounts.length > 1 && (
        <>
          <Tabs
            id={tabsId}
            label={m.direct_pay_by()}
            variant="segmented"
            tabs={accounts.map(({ method }) => ({ value: method, label: directMethodLabel(method) }))}
            value={account.method}
            onChange={choose}
          />
          <TabPanel id={tabsId} value={account.method}>
            <Account account={account} />
          </TabPanel>
        </>
      )}
      <Note>{m.direct_then()}</Note>
      <AnotherWayButton recharge={recharge} />
      <Button variant="plain" busy={cancel.pending} onClick={() => cancel.run({ id: recharge.id })}>
        {m.wallet_cancel_checkout()}
      </Button>
    </Page>
  );
}

function Account({ account: { method, qrCode, bank } }: { account: DirectAccount }): ReactNode {
  return (
    <>
      {qrCode && (
        <Card className={styles.centered}>
          {/* A real image with a real URL: WeChat's long press reads nothing else. */}
          <img className={styles.code} src={mediaUrl(qrCode)} alt={m.direct_qr({ name: directMethodLabel(method) })} />
          <Note>{howToScan(method)}</Note>
        </Card>
      )}
      {bank && (
        <>
          <CopyField label={m.direct_account_name()} text={bank.accountName} />
          <CopyField label={m.direct_account_number()} text={bank.accountNumber} />
          <CopyField label={m.direct_bank_name()} text={bank.bankName} />
        </>
      )}
    </>
  );
}

function howToScan(method: DirectMethod): string {
  if (method === 'WECHAT_PAY') return isInWeChat() ? m.direct_long_press() : m.direct_scan_wechat();
  return method === 'ALIPAY' ? m.direct_scan_alipay() : m.direct_scan_bank();
}
