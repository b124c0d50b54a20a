/** The encodings in which schools' spreadsheets save text. UTF-16 may be in either byte order. */
export const ENCODINGS = ['utf-8', 'utf-16', 'gb18030', 'big5', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const OTHER_NAMES: Record<Encoding, string[]> = {
  'utf-8': ['utf8sig', 'ascii'],
  'utf-16': ['utf16le', 'utf16be'],
  gb18030: ['gbk', 'gb2312', 'cp936'],
  big5: ['cp950'],
  'windows-1252': ['cp1252', 'latin1'],
};

/** Finds an encoding by any of its usual names, in any case, with or without hyphens. */
export function encodingNamed(name: string): Encoding | undefined {
  const key = name.toLowerCase().replace(/[-_]/g, '');
  return ENCODINGS.find((encoding) => encoding.replace('-', '') === key || OTHER_NAMES[encoding].includes(key));
}
