import { useState } from 'react';

export interface Edits<Fields> {
  /** The saved record, with what has been typed over it. */
  values: Fields;
  /** Only this is sent, so a colleague's change to another field stands. */
  changes: Partial<Fields>;
  edit: (changes: Partial<Fields>) => void;
  clear: () => void;
}

export function useEdits<Fields extends object>(saved: Fields): Edits<Fields> {
  const [changes, setChanges] = useState<Partial<Fields>>({});
  return {
    values: { ...saved, ...changes },
    changes,
    edit: (more) => setChanges((earlier) => ({ ...earlier, ...more })),
    clear: () => setChanges({}),
  };
}
