import { isUtf8 } from 'node:buffer';
import { Unreadable } from './findings.ts';

const SAMPLE_LENGTH = 20_000;
/** How far the likelier encoding must lead, in a score from -1 to 3. */
const CLEAR_LEAD = 0.2;
const LEAST_SCORE = 0.5;

/** Each standard begins with its everyday characters. Text that is read in the wrong one mostly falls outside them. */
const CHINESE_ENCODINGS = [
  { label: 'gb18030', leads: [0xb0, 0xd7], firstTrail: 0xa1 },
  { label: 'big5', leads: [0xa4, 0xc6], firstTrail: 0x40 },
] as const;

/** A short list has too few characters to count, but they are family names, genders and headings. */
const TELLTALES = new Set(
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许邓冯韩曹曾彭蔡潘張劉陳楊黃趙吳孫馬羅鄭謝許鄧男女姓名',
);

/** CSV does not say what encoding it is in. */
export function decode(bytes: Buffer): string {
  const wide = findUtf16(bytes);
  const text = wide ? decodeAs(wide, bytes) : isUtf8(bytes) ? decodeAs('utf-8', bytes) : decodeLegacy(bytes);
  if (text === undefined) throw new Unreadable(bytes.includes(0) ? 'notSpreadsheet' : 'unknownEncoding');
  if (isBinary(text)) throw new Unreadable('notSpreadsheet');
  return text;
}

/** A stray control character is only its own cell's problem. */
function isBinary(text: string): boolean {
  const start = text.slice(0, SAMPLE_LENGTH);
  return (start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > start.length / 20;
}

/** With no byte-order mark, the zero half of each separator and line break gives it away. */
function findUtf16(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SAMPLE_LENGTH);
  const zerosAt = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) < start.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeLegacy(bytes: Buffer): string | undefined {
  const western = decodeAs('windows-1252', bytes);
  if (western && isWestern(western)) return western;

  const [best, second] = CHINESE_ENCODINGS.flatMap((encoding) => {
    const text = decodeAs(encoding.label, bytes);
    return text ? [{ text, score: scoreOf(text, everydayCharacters(encoding)) }] : [];
  }).sort((a, b) => b.score - a.score);
  if (!best || best.score < LEAST_SCORE || (second && best.score - second.score < CLEAR_LEAD)) return undefined;
  return best.text;
}

/** Accents come one or two at a time. Chinese, read this way, is long runs of accents and symbols. */
function isWestern(text: string): boolean {
  return (
    !/[^\0-\x7fÀ-ÿŠšŽžŒœŸ‘’“”–—…€£¥°´\xa0]|[À-ÿ]{3}/.test(text) && !/(?<![a-z])[À-ÿ][^\0-\x7f](?![a-z])/i.test(text)
  );
}

function scoreOf(text: string, everyday: Set<string>): number {
  const characters = Array.from(text.replace(/[\0-\x7f\u3000-\u303f\uff00-\uffef]+/g, '').slice(0, SAMPLE_LENGTH));
  const points = characters.map((character): number => {
    if (TELLTALES.has(character)) return 3;
    if (everyday.has(character)) return 1;
    return /[\p{Script=Han}\p{Script=Latin}]/u.test(character) ? 0 : -1;
  });
  return points.length === 0 ? 1 : points.reduce((sum, each) => sum + each) / points.length;
}

function everydayCharacters({ label, leads, firstTrail }: (typeof CHINESE_ENCODINGS)[number]): Set<string> {
  const pairs: number[] = [];
  for (let lead: number = leads[0]; lead <= leads[1]; lead++) {
    for (let trail: number = firstTrail; trail <= 0xfe; trail++)
      if (trail < 0x7f || trail > 0xa0) pairs.push(lead, trail);
  }
  return new Set(new TextDecoder(label).decode(Uint8Array.from(pairs)).match(/\p{Script=Han}/gu));
}

function decodeAs(label: string, bytes: Buffer): string | undefined {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // As a stream, since in one call Node reads Windows-1252 as Latin-1 and loses the curly apostrophe.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
