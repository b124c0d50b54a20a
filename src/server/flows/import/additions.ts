import { randomUUID } from 'node:crypto';
import type { Address } from '../../modules/accounts/addresses.ts';
import { completeParents, createImportedParents, type ImportedParent } from '../../modules/accounts/parents.ts';
import { noteAddresses } from '../../modules/coupons/rewards.ts';
import { addCreditToAll, openAccounts } from '../../modules/credits/ledger.ts';
import { noteImportedCredit, openFacts } from '../../modules/families/facts.ts';
import { createEnrollments, type ImportedEnrollment } from '../../modules/enrollments/enrollments.ts';
import { markChildren, noteOpeningBalances, type OpeningBalance } from '../../modules/import/records.ts';
import { enterMoney } from '../../modules/recharges/money-entries.ts';
import { createCompletedRecharges, type Sale } from '../../modules/recharges/recharges.ts';
import { createStudents, type ImportedStudent } from '../../modules/students/students.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { inEveryLanguage, m } from '../../platform/texts/messages.ts';

/** What a batch of families adds, gathered so that each table takes one statement. */
export class Additions {
  readonly parents: ImportedParent[] = [];
  /** The parents who signed up by themselves, and stopped before adding a child. */
  readonly completedIds: string[] = [];
  readonly addresses: Address[] = [];
  readonly students: ImportedStudent[] = [];
  readonly marks: Row<'importedChildren'>[] = [];
  readonly balances: OpeningBalance[] = [];
  readonly enrollments: ImportedEnrollment[] = [];

  async write(ctx: Context): Promise<void> {
    await createImportedParents(ctx, this.parents);
    await openAccounts(ctx, this.parents);
    await openFacts(ctx, this.parents);
    await completeParents(ctx, this.completedIds);
    await noteAddresses(ctx, this.addresses);
    await createStudents(ctx, this.students);
    await markChildren(ctx, this.marks);
    await createEnrollments(ctx, this.enrollments);

    const sales = this.balances.filter(({ credit }) => credit > 0).map((balance) => saleOf(ctx, balance));
    await noteOpeningBalances(ctx, this.balances);
    await createCompletedRecharges(ctx, sales);
    await addCreditToAll(ctx, sales);
    await noteImportedCredit(
      ctx,
      sales.map(({ parentId }) => parentId),
    );
    await enterMoney(
      ctx,
      sales.map(({ id }) => id),
    );
  }
}

/** Credit with no price in the file counts as paid for. Only a price of zero makes it a gift. */
function saleOf(ctx: Context, { parentId, credit, paid, currency }: OpeningBalance): Sale & { id: string } {
  return {
    id: randomUUID(),
    parentId,
    type: 'SYSTEM',
    requestId: `import:${parentId}`,
    cardName: inEveryLanguage(m.opening_balance),
    paidCredit: paid === 0 ? 0 : credit,
    giftCredit: paid === 0 ? credit : 0,
    paid: paid ?? 0,
    currency: currency ?? ctx.settings.currency,
  };
}
