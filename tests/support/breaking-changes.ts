/* oxlint-disable typescript/no-explicit-any -- it walks JSON documents */
type Json = Record<string, any>;
type Side = 'request' | 'answer';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/**
 * What would break a program written against the released OpenAPI document: a call that is gone or newly needs a
 * token, a request that is no longer taken, or an answer that lacks a field or has another type. An answer may gain
 * fields and enum values.
 */
export function findBreakingChanges(released: Json, current: Json) {
  return Object.entries<Json>(released.paths).flatMap(([path, methods]) =>
    Object.entries<Json>(methods).flatMap(([method, was]) => {
      const call = `${method.toUpperCase()} ${path}`;
      const now = current.paths[path]?.[method];
      if (!now) return [`${call} is gone`];
      return [
        ...(now.security.length > was.security.length ? [`${call} needs a token`] : []),
        ...compare(requestOf(was), requestOf(now), 'request', `${call} request`),
        ...compare(bodyOf(was.responses[200]), bodyOf(now.responses[200]), 'answer', `${call} answer`),
      ];
    }),
  );
}

const bodyOf = (message: Json): Json => Object.values<Json>(message.content)[0]!.schema;

function requestOf({ requestBody, parameters = [] }: Json): Json {
  if (requestBody) return bodyOf(requestBody);
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }: Json) => [name, schema])),
    required: parameters.filter(({ required }: Json) => required).map(({ name }: Json) => name),
  };
}

function choicesOf(schema: Json): Json[] {
  const choices: Json[] | undefined = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap(choicesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

/** Each shape that can be sent must fit one that the receiver takes. */
function compare(was: Json, now: Json, side: Side, where: string): string[] {
  const [sent, taken] = side === 'request' ? [was, now] : [now, was];
  return choicesOf(sent).flatMap((shape) => {
    const misfits = choicesOf(taken).map((other) =>
      side === 'request' ? compareShapes(shape, other, side, where) : compareShapes(other, shape, side, where),
    );
    return misfits.sort((a, b) => a.length - b.length)[0]!;
  });
}

function compareShapes(was: Json, now: Json, side: Side, where: string): string[] {
  const [sent, taken] = side === 'request' ? [was, now] : [now, was];
  if (taken.type && sent.type !== taken.type && !(sent.type === 'integer' && taken.type === 'number'))
    return [`${where} changed its type`];

  const values = (schema: Json): unknown[] | undefined =>
    schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  const faults = (values(was) ?? [])
    .filter((value) => values(now)?.includes(value) === false)
    .map((value) => `${where} lost the value ${value}`);
  if (taken.format && sent.format !== taken.format) faults.push(`${where} changed its format`);
  if (side === 'request' && isStricter(was, now, Boolean(values(now) && !values(was))))
    faults.push(`${where} takes less`);

  for (const name of taken.required ?? [])
    if (!sent.required?.includes(name))
      faults.push(`${where}.${name} ${side === 'request' ? 'is now required' : 'may be missing'}`);
  for (const [name, field] of Object.entries<Json>(was.properties ?? {})) {
    const next = now.properties?.[name];
    faults.push(...(next ? compare(field, next, side, `${where}.${name}`) : [`${where}.${name} is gone`]));
  }
  for (const part of ['items', 'additionalProperties'])
    if (typeof was[part] === 'object' && typeof now[part] === 'object')
      faults.push(...compare(was[part], now[part], side, `${where}[]`));
  return faults;
}

function isStricter(was: Json, now: Json, isNewlyListed: boolean) {
  return (
    isNewlyListed ||
    (now.pattern !== undefined && now.pattern !== was.pattern && !now.format) ||
    LOWER_BOUNDS.some((bound) => now[bound] > (was[bound] ?? -Infinity)) ||
    UPPER_BOUNDS.some((bound) => now[bound] < (was[bound] ?? Infinity))
  );
}
