import { translated, type Translated } from '../../platform/texts/localized.ts';

const NAMES = {
  panda: translated('Panda', '熊猫', '熊貓'),
  fox: translated('Fox', '狐狸', '狐狸'),
  rabbit: translated('Rabbit', '兔子', '兔子'),
  tiger: translated('Tiger', '老虎', '老虎'),
  koala: translated('Koala', '考拉', '無尾熊'),
  frog: translated('Frog', '青蛙', '青蛙'),
  penguin: translated('Penguin', '企鹅', '企鵝'),
  unicorn: translated('Unicorn', '独角兽', '獨角獸'),
  cat: translated('Cat', '小猫', '小貓'),
  dog: translated('Dog', '小狗', '小狗'),
};

/** Children's records hold these URLs, so a file in assets/avatars is never renamed or removed. */
export const AVATARS: { id: string; url: string; name: Translated }[] = Object.entries(NAMES).map(([id, name]) => ({
  id,
  url: `/api/avatars/${id}.svg`,
  name,
}));

export const DEFAULT_AVATAR = '/api/avatars/panda.svg';
