import { useState } from 'react';
import { newRequestId } from './request-id.ts';

/** One id for each choice: a second try of it adds nothing, and another choice is not mistaken for a second try. */
export function useRequestIds(): (choice: object) => string {
  const [ids] = useState(() => new Map<string, string>());
  return (choice) => {
    const key = JSON.stringify(choice);
    const id = ids.get(key) ?? newRequestId();
    ids.set(key, id);
    return id;
  };
}
