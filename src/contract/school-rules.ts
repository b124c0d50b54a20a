// The bounds of what an owner sets, for the console's forms and the server alike. Money is in dollars.

export const PRICE_LIMITS = {
  lessons: 5000,
  /** Before any discount. What a card costs has the narrower limits of a checkout. */
  price: 100_000,
  couponValue: 5000,
  couponDays: 3650,
  couponDescription: 200,
};
