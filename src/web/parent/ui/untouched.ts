/** Builds a form's `was` from the unchanged fields, so that the server keeps any edit that staff made meanwhile. */
export function untouched<Fields extends object>(entered: Fields, stored: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(entered).filter(([key, value]) => value === stored[key as keyof Fields]),
  ) as Partial<Fields>;
}
