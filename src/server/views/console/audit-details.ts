import type { AuditEntry } from '../../../contract/api.ts';
import { LANGUAGES, type ConsoleLanguage, type Language } from '../../../contract/enums.ts';
import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { byId, idOf, isDivisible, isRecord, isSame, keysOf, type Fields } from '../../../contract/merge.ts';
import { conceal } from '../../modules/staff/audit.ts';
import { MINUTE } from '../../platform/clock.ts';
import { consoleLanguageOf } from '../../platform/texts/localized.ts';
import { clockOf, formatInstant } from '../../platform/zones.ts';
import { FIELD_ORDER, nameChoice, nameField } from './words.ts';

const MAX_VALUE_LENGTH = 200;
/** How much of a long text is shown before its first change. */
const LEAD_IN = 30;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
/** As it was entered, or as a lesson's or a payment's name was noted. */
const INSTANT = /\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d)| \d\d:\d\d UTC)/g;

type Details = AuditEntry['details'];

interface Reader {
  language: ConsoleLanguage;
  zoneId: string;
}

/**
 * Describes a call's input for a reader: fields and choices in words, and times in the viewer's zone. A field that has
 * an old value under `was` is shown as a change.
 */
export function describeDetails({ was, ...fields }: Fields, viewer: { language: Language; zoneId: string }): Details {
  const reader = { language: consoleLanguageOf(viewer.language), zoneId: viewer.zoneId };
  return listFields(fields, reader, isRecord(was) ? was : {}).map(shorten);
}

function listFields(fields: Fields, reader: Reader, was: Fields = {}): Details {
  // PostgreSQL orders the keys of `jsonb` by length, which reads badly.
  const keys = keysOf(fields, was);
  const order = [...FIELD_ORDER, ...keys];
  return keys
    .sort((a, b) => order.indexOf(a) - order.indexOf(b))
    .flatMap((key) => {
      const label = nameField(key, reader.language);
      // Entries of an earlier release hold passcodes.
      const value = conceal(key, fields[key]);
      if (key in was) return listChanges(key, label, was[key], value, reader);
      const text = key === 'index' && typeof value === 'number' ? timeOfSlot(value) : describe(value, reader);
      return text ? [{ label, value: text }] : [];
    });
}

/** Within a record or a list of records, only the parts that differ. */
function listChanges(key: string, label: string, was: unknown, now: unknown, reader: Reader): Details {
  if (isDivisible(was, key) && isDivisible(now, key) && !('en' in now))
    return keysOf(was, now)
      .filter((part) => !isSame(was[part], now[part]))
      .flatMap((part) =>
        listChanges(part, `${label} · ${nameField(part, reader.language)}`, was[part], now[part], reader),
      );

  const say = (value: unknown): string => describe(value, reader) || nameChoice('NOTHING', reader.language);
  const change = (from: unknown, to: unknown): Details => [{ label, was: say(from), value: say(to) }];
  if (!Array.isArray(was) || !Array.isArray(now)) return change(was, now);
  const [old, fresh] = [byId(was), byId(now)];
  const keptOf = (list: unknown[]): Fields[] =>
    list.filter(isRecord).filter((item) => old.has(idOf(item)) && fresh.has(idOf(item)));
  if (keptOf(now).length === 0) return change(was, now);

  const titleOf = (item: Fields): string => describe(item.name ?? idOf(item), reader);
  // The name itself may be what changed, so a named item is labelled by its position.
  const labelOf = (item: Fields): string => (item.name ? `${label} ${was.indexOf(item) + 1}` : titleOf(item));
  const isReordered = !isSame(keptOf(was).map(idOf), keptOf(now).map(idOf));
  return [
    ...keptOf(was).flatMap((item) => listChanges('', labelOf(item), item, fresh.get(idOf(item)), reader)),
    ...[...old].flatMap(([id, item]) => (fresh.has(id) ? [] : change(item, null))),
    ...[...fresh].flatMap(([id, item]) => (old.has(id) ? [] : change(null, item))),
    ...(isReordered ? change(keptOf(was).map(titleOf), keptOf(now).map(titleOf)) : []),
  ];
}

function describe(value: unknown, reader: Reader): string {
  if (typeof value === 'string') return describeText(value, reader);
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return nameChoice(value ? 'YES' : 'NO', reader.language);
  if (typeof value !== 'object' || value === null) return '';
  if (Array.isArray(value))
    return value
      .map((item) => describe(item, reader))
      .filter(Boolean)
      .join('; ');

  const fields = value as Record<string, unknown>;
  if ('en' in fields) return [...new Set(LANGUAGES.map((language) => fields[language]).filter(Boolean))].join(' / ');
  // A skill's rating, whose id was noted as its name.
  if ('id' in fields && 'level' in fields) return `${describe(fields.id, reader)} ${describe(fields.level, reader)}`;
  // An item with a name needs no id.
  return listFields('name' in fields ? { ...fields, id: null } : fields, reader)
    .map((field) => `${field.label}: ${field.value}`)
    .join(', ');
}

function describeText(text: string, { language, zoneId }: Reader): string {
  if (UUID.test(text)) return '';
  return nameChoice(text.startsWith('/api/') ? 'PICTURE' : text, language).replace(INSTANT, (noted) => {
    const instant = Date.parse(noted.replace(' UTC', 'Z').replace(' ', 'T'));
    return instant ? formatInstant(new Date(instant), zoneId).slice(0, 16).replace('T', ' ') : noted;
  });
}

function timeOfSlot(index: number): string {
  return clockOf(index * SLOT_MINUTES * MINUTE);
}

/** Shows two long texts from just before their first difference. */
function shorten({ label, value, was }: Details[number]): Details[number] {
  const [fresh, old] = [Array.from(value), Array.from(was ?? '')];
  const parting = [...fresh, ''].findIndex((character, index) => character !== old[index]);
  const start = Math.max(fresh.length, old.length) > MAX_VALUE_LENGTH ? Math.max(0, parting - LEAD_IN) : 0;
  const cut = (characters: string[]): string =>
    [
      start > 0 ? '…' : '',
      ...characters.slice(start, start + MAX_VALUE_LENGTH),
      characters.length > start + MAX_VALUE_LENGTH ? '…' : '',
    ].join('');
  return { label, value: cut(fresh), ...(was !== undefined && { was: cut(old) }) };
}
