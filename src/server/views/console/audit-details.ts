import type { AuditEntry } from '../../../contract/api.ts';
import { LANGUAGES, type ConsoleLanguage } from '../../../contract/enums.ts';
import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { MINUTE } from '../../platform/clock.ts';
import { clockOf, formatInstant } from '../../platform/zones.ts';
import { FIELD_ORDER, nameChoice, nameField } from './words.ts';

const MAX_VALUE_LENGTH = 200;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
/** As it was entered, or as a lesson's or a payment's name was noted. */
const INSTANT = /\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d)| \d\d:\d\d UTC)/g;

type Details = AuditEntry['details'];

interface Reader {
  language: ConsoleLanguage;
  zoneId: string;
}

/** A call's input, as a person would say it: fields and choices in words, and times in her zone. */
export function describeDetails(details: Record<string, unknown>, reader: Reader): Details {
  return listFields(details, reader).map(({ label, value }) => ({ label, value: shorten(value) }));
}

function listFields(fields: Record<string, unknown>, reader: Reader): Details {
  // The database keeps keys by their length, which reads badly.
  const order = [...FIELD_ORDER, ...Object.keys(fields)];
  return Object.entries(fields)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([key, value]) => ({
      label: nameField(key, reader.language),
      value: key === 'index' && typeof value === 'number' ? timeOfSlot(value) : describe(value, reader),
    }))
    .filter(({ value }) => value !== '');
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
  return listFields(fields, reader)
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

function shorten(text: string): string {
  const characters = Array.from(text);
  return characters.length > MAX_VALUE_LENGTH ? `${characters.slice(0, MAX_VALUE_LENGTH).join('')}…` : text;
}
