import { LANGUAGES, type Gender } from '../../../../contract/enums.ts';
import { lengthOf, MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { plain, trimText } from '../../../../contract/typed/characters.ts';
import { fold } from '../../../../contract/typed/names.ts';
import { cityOf, listZones } from '../../../platform/zone-names.ts';
import { findZone } from '../../../platform/zones.ts';
import { Unreadable } from '../findings.ts';

const GENDERS: [Gender, RegExp][] = [
  ['BOY', /^(boy|b|male|m|男[孩生性]?)$/],
  ['GIRL', /^(girl|g|female|f|女[孩生性]?)$/],
  ['UNKNOWN', /^(other|x|secret|其他|保密|)$/],
];

const ZONE_NICKNAMES = {
  'Asia/Shanghai': 'beijing china 北京 中国 中國 utc+8 gmt+8 utc+0800 gmt+0800',
  'America/New_York': 'eastern useastern 美东 美東',
  'America/Los_Angeles': 'pacific uspacific 美西',
};

const ZONES_BY_PLACE = new Map([
  ...[...listZones().keys()].flatMap((zoneId) =>
    LANGUAGES.map((language) => [placeKey(cityOf(zoneId, language)), zoneId] as const),
  ),
  ...Object.entries(ZONE_NICKNAMES).flatMap(([zoneId, names]) =>
    names.split(' ').map((name) => [placeKey(name), zoneId] as const),
  ),
]);

/** A name with no visible character counts as none. */
export function readName(cell: string): string | undefined {
  const text = trimText(cell);
  if (/[?\ufffd]/.test(text)) throw new Unreadable('lostCharacters');
  if (lengthOf(text) > MAX_NAME_LENGTH) throw new Unreadable('tooLong', { max: MAX_NAME_LENGTH });
  return text || undefined;
}

/** Unknown is the same as not given. */
export function readGender(text: string): Gender | undefined {
  const [gender] = GENDERS.find(([, words]) => words.test(fold(text))) ?? [];
  if (!gender) throw new Unreadable('badGender');
  return gender === 'UNKNOWN' ? undefined : gender;
}

/** No abbreviation is accepted: CST is both China's and Chicago's, and people who write EST mean summer time too. */
export function findNamedZone(cell: string): string | undefined {
  const text = plain(cell);
  return text.includes('/') ? findZone(text.replaceAll(' ', '_')) : ZONES_BY_PLACE.get(placeKey(text));
}

export function readZone(text: string): string {
  const zoneId = findNamedZone(text);
  if (!zoneId) throw new Unreadable('badZone');
  return zoneId;
}

function placeKey(name: string): string {
  return fold(name.replace('+', 'plus')).replace(/(standard)?time$|(标准)?时间$|(標準)?時間$/, '');
}
