import type { AuditEntry } from '../../../contract/api.ts';
import { LANGUAGES, type ConsoleLanguage } from '../../../contract/enums.ts';
import { formatInstant } from '../../platform/zones.ts';
import { FIELD_WORDS, VALUE_WORDS } from './audit-words.ts';

const MAX_VALUE_LENGTH = 200;
const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::[\d.]+)?(?:Z|[+-]\d\d:\d\d)$/;
const UTC_IN_NAME = /(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC/g;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** A call's input, as a person would say it: fields and choices in words, and times in her zone. */
export function describeDetails(
  details: Record<string, unknown>,
  language: ConsoleLanguage,
  zoneId: string,
): AuditEntry['details'] {
  const pick = (words: [string, string] | undefined): string | undefined => words?.[language === 'en' ? 0 : 1];
  const wallTime = (instant: string): string => formatInstant(new Date(instant), zoneId).slice(0, 16).replace('T', ' ');

  function describeText(text: string): string {
    if (UUID.test(text)) return '';
    if (text.startsWith('/api/')) return describeText('PICTURE');
    if (INSTANT.test(text) && Date.parse(text)) return wallTime(text);
    return (
      pick(VALUE_WORDS.get(text)) ??
      text.replace(UTC_IN_NAME, (whole, date: string, time: string) =>
        Date.parse(`${date}T${time}Z`) ? wallTime(`${date}T${time}Z`) : whole,
      )
    );
  }

  function describe(value: unknown): string {
    if (typeof value === 'string') return describeText(value);
    if (typeof value === 'number') return String(value);
    if (typeof value === 'boolean') return describeText(value ? 'YES' : 'NO');
    if (typeof value !== 'object' || value === null) return '';
    if (Array.isArray(value)) return value.map(describe).filter(Boolean).join('; ');
    const fields = value as Record<string, unknown>;
    if ('en' in fields) return [...new Set(LANGUAGES.map((each) => fields[each]).filter(Boolean))].join(' / ');
    return listFields(fields)
      .map((field) => `${field.label}: ${field.value}`)
      .join(', ');
  }

  function listFields(fields: Record<string, unknown>): AuditEntry['details'] {
    // The database keeps keys by length. The order of the word list reads better.
    const order = [...FIELD_WORDS.keys(), ...Object.keys(fields)];
    return Object.entries(fields)
      .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
      .map(([key, value]) => ({ label: pick(FIELD_WORDS.get(key)) ?? spellOut(key), value: describe(value) }))
      .filter(({ value }) => value !== '');
  }

  return listFields(details).map(({ label, value }) => ({ label, value: shorten(value) }));
}

/** `firstLessonId` becomes "First lesson". */
function spellOut(key: string): string {
  const words = key.replace(/Id(s?)$/, '$1').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function shorten(text: string): string {
  const characters = Array.from(text);
  return characters.length > MAX_VALUE_LENGTH ? `${characters.slice(0, MAX_VALUE_LENGTH).join('')}…` : text;
}
