import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { RechargeCard, School } from '../../../../contract/api.ts';
import { readEmail } from '../../../../contract/typed/addresses.ts';
import { m } from '../../../shared/messages.ts';
import { formatOffer } from '../../../shared/money.ts';
import { useLoggedIn } from '../../../shared/session.ts';
import { toast } from '../../../shared/toasts.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { ClaimBars, useOpenClaims } from '../../ui/claim-bars.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { trimmed } from '../../ui/text-rules.ts';
import { AmountField } from './amount-field.tsx';
import { CardPicker } from './card-picker.tsx';
import { CouponOffer, CouponPicker } from './coupon-picker.tsx';
import { HeldCoupons } from './held-coupons.tsx';
import { useResumedOrder } from './last-order.ts';
import { amountOrder, amountProblem, cardOrder } from './order.ts';
import { PayBar } from './pay-bar.tsx';
import { needsAnotherBrowser } from './payment-page.ts';
import { useCardChoice } from './use-card-choice.ts';
import { useCheckout } from './use-checkout.ts';
import { useWayToPay } from './use-way-to-pay.ts';
import { WayPicker, WAYS } from './way-picker.tsx';

interface Props {
  school: School;
  cards: RechargeCard[];
  email: string;
}

export function OrderForm({ school, cards, email }: Props): ReactNode {
  const { currency, rules } = school;
  const formId = useId();
  const loggedIn = useLoggedIn();
  const wayChoice = useWayToPay(school);
  const { way, ways } = wayChoice;
  const wayHere = ways.find((each) => !needsAnotherBrowser(each));
  const canPay = loggedIn && way !== undefined;
  // The list of ways to pay is hidden when the only way is a card page.
  const showsWays = canPay && ways.some((each) => each !== school.payments);
  const sendsReceipt = school.channels.email || way === 'STRIPE';
  const { claims } = useOpenClaims(loggedIn);
  const resumed = useResumedOrder();
  const choice = useCardChoice(cards, { withCoupons: canPay, resumed });
  const checkout = useCheckout();
  const { register, control, handleSubmit, resetField, formState } = useForm({
    mode: 'onBlur',
    defaultValues: { amount: resumed?.amount && resumed.currency === currency ? String(resumed.amount) : '', email },
  });
  const amount = useWatch({ control, name: 'amount' });
  const order = choice.card ? cardOrder(choice.card, choice.coupon) : amountOrder(amount, { currency, rules });

  // 400 typed as dollars must not be sent as yuan.
  const typedIn = useRef(currency);
  useEffect(() => {
    if (typedIn.current !== currency) resetField('amount', { defaultValue: '' });
    typedIn.current = currency;
  }, [currency, resetField]);

  function pay(values: { email: string }): void {
    if (order)
      checkout.run({
        ...order.request,
        provider: way,
        parentEmail: (sendsReceipt && values.email) || undefined,
        expectedPaid: order.total,
        expectedLessons: order.lessons,
        expectedCurrency: order.currency,
      });
    else toast(m.wallet_card_required(), 'danger');
  }

  return (
    <Page
      title={m.add_funds()}
      back
      bottom={
        <>
          <CouponOffer choice={choice} />
          <PayBar
            order={order}
            currency={order?.currency ?? currency}
            isOnline={way !== undefined}
            wayName={showsWays ? WAYS[way].name() : undefined}
            formId={formId}
            busy={checkout.pending}
          />
        </>
      }
    >
      <Alert message={checkout.refusal} />
      {checkout.paidEarlier && (
        <ButtonLink
          to="/recharged/$rechargeId"
          params={{ rechargeId: checkout.paidEarlier }}
          variant="tint"
          size="small"
        >
          {m.wallet_see_last_payment()}
        </ButtonLink>
      )}
      <ClaimBars claims={claims} />
      {canPay && needsAnotherBrowser(way) && (
        <Callout>
          {wayHere ? m.paying_elsewhere_or_here({ way: WAYS[wayHere].name() }) : m.wallet_wechat_ahead()}
        </Callout>
      )}
      {!way && (
        <Callout>{school.providers.length > 0 ? m.paying_only_outside_wechat() : m.wallet_no_online_payment()}</Callout>
      )}
      {!loggedIn && way && rules.scholarship > 0 && (
        <Callout tone="gold">
          {m.wallet_scholarship_offer({ amount: formatOffer(rules.scholarship, currency) })}
        </Callout>
      )}
      {canPay && <HeldCoupons />}
      <Form id={formId} onSubmit={handleSubmit(pay)}>
        <CardPicker
          cards={cards}
          chosen={choice.card}
          onChoose={(card) => {
            resetField('amount', { defaultValue: '' });
            choice.chooseCard(card);
          }}
        />
        <AmountField
          open={!choice.card}
          onOpen={() => choice.chooseCard(undefined)}
          listPrice={rules.listPrice}
          currency={currency}
          error={formState.errors.amount?.message}
          input={register('amount', { validate: (text) => amountProblem(text, currency) })}
        />
        {canPay && <CouponPicker choice={choice} />}
        {showsWays && <WayPicker choice={wayChoice} />}
        {canPay && sendsReceipt && (
          <TextField
            label={m.wallet_checkout_email()}
            hint={m.paying_email_optional()}
            inputMode="email"
            autoCapitalize="none"
            spellCheck={false}
            autoComplete="email"
            error={formState.errors.email?.message}
            {...register('email', {
              ...trimmed,
              validate: (text) => !text || Boolean(readEmail(text)) || m.invalid_email(),
            })}
          />
        )}
      </Form>
    </Page>
  );
}
