import type { Output } from '../../../contract/api.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { imageUrl } from '../../modules/images/images.ts';
import { storeReportPicture, type ReportPictureContent } from '../../modules/reports/report-pictures.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { drawInTurn } from '../../platform/drawing.ts';

export async function makeReportPicture(
  ctx: Context,
  parentId: string,
  content: ReportPictureContent,
): Promise<Output<'POST /arrangement/report/picture'>> {
  // Loaded on first use: sharp would slow every start.
  const { drawReport } = await import('../../modules/reports/draw-report.ts');
  const { png, width, height } = await drawInTurn(() => drawReport(content));
  const id = await transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    return storeReportPicture(tx, parentId, png);
  });
  return { url: imageUrl(id), width, height };
}
