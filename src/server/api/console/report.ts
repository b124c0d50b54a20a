import type { reportEndpoints } from '../../../contract/endpoints/console/report.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { reportAsCsv } from '../../views/console/report-csv.ts';
import { viewReport } from '../../views/console/report.ts';
import type { Handlers } from '../handler.ts';

export const reportHandlers: Handlers<typeof reportEndpoints> = {
  'GET /console/report': (ctx, { year }) => viewReport(ctx, year),

  async 'GET /console/report/csv'(ctx, { year }) {
    const report = await viewReport(ctx, year);
    const fileName = `report-${year ?? String(report.months.at(-1))}.csv`;
    return { fileName, csv: reportAsCsv(report, consoleLanguageOf(ctx.language)) };
  },
};
