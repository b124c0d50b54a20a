import { z } from 'zod';
import { EXCHANGE_RATE } from '../../conversion.ts';
import type { EndpointTable } from '../../endpoint.ts';
import { CURRENCIES, PAYMENT_PROVIDERS } from '../../enums.ts';
import { id } from '../../fields.ts';
import { previewed } from '../preview.ts';
import { localized } from './fields.ts';

const MAX_EDITS = 2000;

/** HELD_COUPONS is all of families' unused coupons that have one value. */
const priceKind = z.enum([
  'LIST_PRICE',
  'SCHOLARSHIP',
  'REFERRAL_REWARD',
  'CARD_PRICE',
  'SALE_PRICE',
  'COUPON_VALUE',
  'HELD_COUPONS',
]);

/** `kind`, `id` and `from` name the price. */
const convertedPrice = z.object({
  kind: priceKind,
  /** The id of a card, or of a coupon that staff may grant. */
  id: id.nullable(),
  /** The price in the old currency. */
  from: z.number(),
  /** The price in the new currency. */
  amount: z.number().multipleOf(0.01),
});
export type ConvertedPrice = z.infer<typeof convertedPrice>;

const conversion = z.object({
  planId: z.string(),
  oldCurrency: z.enum(CURRENCIES),
  currency: z.enum(CURRENCIES),
  prices: z.array(
    convertedPrice.extend({
      names: z.array(localized),
      /** How many coupons, for HELD_COUPONS. */
      count: z.int().nullable(),
      /** An `amount` outside these must be edited. */
      min: z.number(),
      max: z.number(),
    }),
  ),
  /** The number of open checkouts. Each keeps its price and currency. */
  openCheckouts: z.int(),
  providersGained: z.array(z.enum(PAYMENT_PROVIDERS)),
  providersLost: z.array(z.enum(PAYMENT_PROVIDERS)),
});
export type Conversion = z.infer<typeof conversion>;

const exchange = z.object({
  currency: z.enum(CURRENCIES),
  /** How much of the new currency one of the old is worth. */
  exchangeRate: z.number().min(EXCHANGE_RATE.min).max(EXCHANGE_RATE.max),
});
export type Exchange = z.infer<typeof exchange>;

export const currencyEndpoints = {
  'POST /console/currency/preview': {
    summary: 'Every price, reward and unused coupon, converted at a rate. It changes nothing',
    access: 'owner',
    input: exchange,
    output: conversion,
  },
  'POST /console/currency': {
    summary: "Change the school's currency. A price that `editedPrices` leaves out is as the preview has it",
    access: 'owner',
    audit: true,
    input: exchange.extend({ editedPrices: z.array(convertedPrice).max(MAX_EDITS).optional(), ...previewed }),
    output: z.null(),
  },
} as const satisfies EndpointTable;
