import { readFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '../../contract/enums.ts';
import { assetPath } from './assets.ts';
import { inhabitedZones } from './zones.ts';

/** Each zone's city, in the order of LANGUAGES. */
const CITIES = JSON.parse(readFileSync(assetPath('zone-cities.json'), 'utf8')) as Partial<Record<string, string[]>>;

/** Large cities that people search for, and that no zone is named after. */
const ALSO_KNOWN_AS: Partial<Record<string, string>> = {
  'Asia/Shanghai': 'Beijing Guangzhou Shenzhen Chengdu 北京 广州 廣州 深圳 成都',
  'America/New_York': 'Eastern Boston Washington Miami 美东 美東 波士顿 华盛顿',
  'America/Chicago': 'Central Houston Dallas 休斯顿 达拉斯',
  'America/Los_Angeles': 'Pacific San Francisco Seattle 美西 旧金山 舊金山 西雅图 西雅圖',
  'America/Toronto': 'Montreal Ottawa 蒙特利尔 渥太华',
  'Asia/Kolkata': 'Delhi Mumbai 新德里 孟买',
};

export function cityOf(zoneId: string, language: Language): string {
  return CITIES[zoneId]?.[LANGUAGES.indexOf(language)] ?? (zoneId.split('/').at(-1) ?? zoneId).replaceAll('_', ' ');
}

export function keywordsOf(zoneId: string): string {
  return [...new Set(CITIES[zoneId]), ALSO_KNOWN_AS[zoneId] ?? ''].join(' ').trim();
}

/** The zones that people live in, and UTC, each with the countries that it serves. */
export function listZones(): Map<string, string[]> {
  return new Map([...inhabitedZones().sort(([a], [b]) => a.localeCompare(b, 'en')), ['UTC', []]]);
}
