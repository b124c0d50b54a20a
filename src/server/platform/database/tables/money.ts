import type { Generated } from 'kysely';
import type { MoneyEntryKind } from '../../../../contract/books.ts';
import type {
  CardType,
  CardUnit,
  CreditEntryKind,
  Currency,
  DisputeStage,
  PaymentMethod,
  PaymentProvider,
  RechargeFlag,
  RechargeStatus,
  RechargeType,
  RecommendationStatus,
  RefundPartStatus,
  RefundStatus,
  WeChatPayForm,
} from '../../../../contract/enums.ts';
import type { Localized } from '../../texts/localized.ts';

export interface MoneyTables {
  rechargeCards: {
    id: Generated<string>;
    name: Localized;
    type: CardType;
    unit: CardUnit;
    lessons: number;
    award: Generated<number>;
    price: number;
    discountPrice: number | null;
    hot: Generated<boolean>;
    recommended: Generated<boolean>;
    published: Generated<boolean>;
  };
  acquiredCoupons: {
    id: Generated<string>;
    parentId: string;
    cause: string;
    name: Localized;
    description: Localized;
    value: number;
    currency: Currency;
    acquiredAt: Date;
    expiresAt: Date;
    usedAt: Date | null;
  };
  couponTemplates: {
    id: Generated<string>;
    name: Localized;
    description: Localized;
    value: number;
    days: number;
    archived: Generated<boolean>;
  };
  openingBalances: { parentId: string; credit: number; paid: number | null; currency: Currency | null };
  scholarshipAddresses: { hash: string; rewarded: Generated<boolean> };
  recharges: {
    id: Generated<string>;
    parentId: string;
    status: RechargeStatus;
    type: RechargeType;
    method: PaymentMethod | null;
    paidCredit: number;
    giftCredit: number;
    cardId: string | null;
    cardName: Localized | null;
    couponId: string | null;
    yieldedCouponId: string | null;
    couponName: Localized | null;
    couponValue: number | null;
    paid: number;
    currency: Currency;
    email: string | null;
    remark: string | null;
    reference: string | null;
    provider: PaymentProvider | null;
    sandboxed: Generated<boolean>;
    checkoutId: string | null;
    checkoutUrl: string | null;
    checkoutData: Partial<Record<string, string>> | null;
    payableUntil: Date | null;
    returnTo: string | null;
    setAside: Generated<boolean>;
    claimedAt: Date | null;
    asOrdered: Generated<boolean>;
    screenshotId: string | null;
    paymentId: string | null;
    pending: Generated<boolean>;
    frozenCredit: Generated<number>;
    removedCredit: Generated<number>;
    requestId: string | null;
    flag: RechargeFlag | null;
    received: number | null;
    receivedCurrency: string | null;
    createdAt: Date;
    completedAt: Date | null;
    voidedAt: Date | null;
  };
  paymentReversals: {
    id: string;
    paymentId: string;
    kind: 'REFUND' | 'DISPUTE';
    amount: number;
    failed: boolean;
    stage: DisputeStage | null;
    settled: Generated<boolean>;
    checkedAt: Date | null;
    createdAt: Date;
  };
  refunds: {
    id: Generated<string>;
    parentId: string;
    status: RefundStatus;
    declineReason: string | null;
    askedAt: Date;
    decidedAt: Date | null;
  };
  refundParts: {
    id: Generated<string>;
    refundId: string;
    rechargeId: string;
    status: RefundPartStatus;
    credit: number;
    gift: number;
    cents: number;
    currency: Currency;
    attempt: Generated<number>;
    providerId: string | null;
    failure: string | null;
    byHand: Generated<boolean>;
    method: PaymentMethod | null;
    note: string | null;
    reference: string | null;
    paidAt: Date | null;
  };
  creditAccounts: {
    parentId: string;
    recharged: Generated<number>;
    consumed: Generated<number>;
    held: Generated<number>;
    frozen: Generated<number>;
  };
  creditEntries: {
    id: Generated<string>;
    parentId: string;
    kind: CreditEntryKind;
    remark: string | null;
    amount: number;
    cause: string;
    rechargeId: string | null;
    arrangementId: string | null;
    taught: { number: number; name: Localized } | null;
    predatesNotices: Generated<boolean>;
    createdAt: Date;
  };
  moneyEntries: {
    id: Generated<string>;
    parentId: string;
    kind: MoneyEntryKind;
    subjectId: string | null;
    rechargeId: string | null;
    cents: number;
    currency: Currency | null;
    credit: number;
    provider: PaymentProvider | null;
    method: PaymentMethod | null;
    reference: string | null;
    advisorId: string | null;
    createdAt: Date;
  };
  creditFreezes: { id: Generated<string>; rechargeId: string; amount: number; createdAt: Date };
  recommendations: {
    id: Generated<string>;
    referrerId: string;
    referralId: string;
    status: RecommendationStatus;
    createdAt: Date;
    changedAt: Date;
  };
  posters: { parentId: string; imageId: string; fingerprint: string };
  wechatPayCheckouts: {
    id: string;
    rechargeId: string;
    amount: number;
    description: string;
    expiresAt: Date;
    closed: Generated<boolean>;
    turn: Generated<number>;
    orderNumber: string | null;
    form: WeChatPayForm | null;
    token: string | null;
    placedAt: Date | null;
  };
  sandboxRefunds: { id: string; checkoutId: string; amount: number };
  sandboxCheckouts: { id: string; amount: number; state: 'open' | 'paid' | 'expired'; expiresAt: Date };
}
