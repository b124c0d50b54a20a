import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ENDPOINTS, type Call } from '../../src/contract/api.ts';
import { newEmail } from './family.ts';
import { newMobile } from './sample-inputs.ts';

type Schema = z.core.JSONSchema.Schema;

const TEXTS: Record<string, string> = {
  zoneId: 'Asia/Shanghai',
  nickname: 'Sam',
  phone: '+86 139 1234 5678',
  countryCode: '86',
  birthday: '2018-09-24',
  month: '2027-01',
  startTime: '09:00',
  endTime: '10:00',
  avatar: '/api/avatars/fox.svg',
  cover: '/api/avatars/fox.svg',
  photo: '/api/avatars/fox.svg',
  qrCode: '/api/avatars/fox.svg',
  wechatQrCode: '/api/avatars/fox.svg',
  videoUrl: 'https://video.example/1',
  classroomUrl: 'https://classroom.example/1',
};

const SOMETIMES_NEEDED = ['id', 'teacherId', 'star'];

/** A well-formed input, made from the call's declaration. `ids` names real records; any other id names none. */
export function consoleInput(call: Call, ids: Record<string, string>) {
  const resource = call
    .split('/')
    .slice(1)
    .find((part) => part !== 'console' && part !== 'family');
  function example(schema: Schema, name: string): unknown {
    const choices = (schema.anyOf ?? schema.oneOf) as Schema[] | undefined;
    if (choices) return example(choices.find(({ type }) => type && type !== 'null') ?? choices[0]!, name);
    if (name === 'requestId') return randomUUID();
    if (name === 'email') return newEmail();
    if (name === 'mobile') return newMobile();
    if (schema.type === 'string' && name in TEXTS) return TEXTS[name];
    if (/^id$|Ids?$/.test(name) && schema.type === 'string')
      return ids[name === 'id' ? `${resource}Id` : name.replace(/s$/, '')] ?? randomUUID();
    if (schema.enum ?? schema.const) return schema.enum?.[0] ?? schema.const;
    if (schema.type === 'array') return [example(schema.items as Schema, name)];
    if (schema.type === 'boolean') return false;
    if (schema.type === 'integer' || schema.type === 'number') return Math.max(schema.minimum ?? 1, 1);
    if (schema.format) return schema.format === 'date' ? '2027-02-01' : '2027-01-14T10:00:00+08:00';
    if (schema.type === 'string') return 'Text';
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([key]) => schema.required?.includes(key) || SOMETIMES_NEEDED.includes(key),
    );
    return Object.fromEntries(fields.map(([key, field]) => [key, example(field as Schema, key)]));
  }
  return example(z.toJSONSchema(ENDPOINTS[call].input, { io: 'input' }), '') as Record<string, unknown>;
}
