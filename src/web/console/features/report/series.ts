export interface Series {
  id: string;
  label: string;
  /** One for each month. */
  figures: number[];
  isSum?: boolean;
}

const counts = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

export function formatCount(count: number): string {
  return counts.format(count);
}

/** Added as whole hundredths, which floating point keeps exact. */
export function total(figures: number[]): number {
  return figures.reduce((sum, figure) => sum + Math.round(figure * 100), 0) / 100;
}

export function sumOf(label: string, series: Series[]): Series {
  const figures = (series[0]?.figures ?? []).map((_figure, month) =>
    total(series.map((each) => each.figures[month] ?? 0)),
  );
  return { id: label, label, figures, isSum: true };
}
