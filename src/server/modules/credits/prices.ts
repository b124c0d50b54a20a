// Money is integer cents and credit is integer hundredths of a lesson, everywhere but on the wire.

export function fromHundredths(hundredths: number): number {
  return hundredths / 100;
}

export function toHundredths(decimal: number): number {
  return Math.round(decimal * 100);
}

export function lessonCost(courseCredits: number, priceFactor: number): number {
  return Math.round((courseCredits * priceFactor) / 100);
}

export function priceOfCredit(credit: number, listPrice: number): number {
  return Math.round((credit * listPrice) / 100);
}

/** The price of some of a purchase's paid credit. Rounded down, so that no number of refunds returns more than was paid. */
export function priceAsPaid({ paid, paidCredit }: { paid: number; paidCredit: number }, credit: number): number {
  return credit > 0 ? Math.floor((paid * credit) / paidCredit) : 0;
}

/** In whole hundredths, rounded down. */
export function creditForPrice(cents: number, listPrice: number): number {
  return Math.floor((cents * 100) / listPrice);
}
