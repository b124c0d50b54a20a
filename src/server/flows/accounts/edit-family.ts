import type { FamilyDetails } from '../../../contract/api.ts';
import { languageOf } from '../../../contract/languages.ts';
import { emailAddress, mobileAddress, type Address } from '../../modules/accounts/addresses.ts';
import {
  createParent,
  listParentsAt,
  lockParent,
  removeAddress,
  setAddress,
  updateParent,
} from '../../modules/accounts/parents.ts';
import { endSessions } from '../../modules/accounts/sessions.ts';
import { noteAddress } from '../../modules/coupons/rewards.ts';
import { openAccount } from '../../modules/credits/ledger.ts';
import { openFacts } from '../../modules/families/facts.ts';
import { alertOldAddress } from '../../modules/notices/account-messages.ts';
import { noteUnreachableFamilies, retryUnreachable } from '../../modules/notices/failed-notices.ts';
import { carryOut } from '../../planner/act.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { getZone } from '../../platform/zones.ts';
import { zoneChange } from '../timetable/change-family-zone.ts';

/**
 * Opens an account for a family that phones in, and returns its id. The parent has agreed to nothing yet, and gets no
 * sign-up coupon.
 */
export function addFamily(ctx: Context, details: FamilyDetails): Promise<string> {
  return transact(ctx, async (tx) => {
    await refuseTaken(tx, addressesOf(details));
    const { id } = await createParent(tx, addressesOf(details)[0], profileOf(details));
    await openAccount(tx, id);
    await openFacts(tx, [{ id }]);
    await updateParent(tx, id, { complete: true, consentedAt: null });
    for (const address of addressesOf(details)) await takeAddress(tx, id, address);
    await noteUnreachableFamilies(tx, id);
    return id;
  });
}

/**
 * Staff vouch for a new address, so it needs no code. An alert goes to the old address, in case staff were deceived.
 */
export function updateFamily(ctx: Context, id: string, details: FamilyDetails, planId?: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const parent = await lockParent(tx, id);
    const addresses = addressesOf(details);
    await refuseTaken(tx, addresses, id);
    const profile = profileOf(details);
    if (profile.zoneId !== parent.zoneId) await carryOut(tx, zoneChange(id, profile.zoneId), planId);
    // A zone that staff chose is no longer the importer's guess, which the parent's first login would replace.
    await updateParent(tx, id, { ...profile, zoneAssumed: parent.zoneAssumed && profile.zoneId === parent.zoneId });
    for (const channel of ['email', 'mobile'] as const) {
      const old = parent[channel];
      const address = addresses.find((candidate) => candidate.channel === channel);
      if (old === (address?.value ?? null)) continue;

      await (address ? takeAddress(tx, id, address) : removeAddress(tx, id, channel));
      await endSessions(tx, id);
      if (old) await alertOldAddress(tx, { channel, to: old, language: languageOf(parent.locale) });
      await retryUnreachable(tx, id);
    }
  });
}

/**
 * Refuses an address that another account has. Staff, unlike a parent, may be told whose. The unique constraints still
 * decide a race.
 */
async function refuseTaken(ctx: Context, addresses: Address[], ownId?: string): Promise<void> {
  for (const { value: address } of addresses) {
    const [holder] = await listParentsAt(ctx, [address], []);
    if (!holder || holder.id === ownId) continue;
    const name = holder.name || holder.nickname || address;
    throw new Refusal('ADDRESS_IN_USE', { holder: 'family', familyId: holder.id, name, address });
  }
}

async function takeAddress(ctx: Context, id: string, address: Address): Promise<void> {
  await setAddress(ctx, id, address);
  await noteAddress(ctx, address);
}

function addressesOf({ email, phone }: FamilyDetails): [Address, ...Address[]] {
  const [first, ...others] = [...(email ? [emailAddress(email)] : []), ...(phone ? [mobileAddress(phone)] : [])];
  if (!first) throw new Refusal('ADDRESS_REQUIRED');
  return [first, ...others];
}

function profileOf({ name, nickname = name, locale, zoneId }: FamilyDetails): Profile {
  return { name, nickname, locale, zoneId: getZone(zoneId) };
}

type Profile = Required<Omit<FamilyDetails, 'email' | 'phone'>>;
