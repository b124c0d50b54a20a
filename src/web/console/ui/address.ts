import { useLocation, useNavigate, useParams } from '@tanstack/react-router';

/** The `$id` of the screen's path. */
export function useIdParam(): string {
  return String(useParams({ strict: false, select: (params: { id?: string }) => params.id }));
}

/** State that lives in the address, so that it survives a reload and can be sent to a colleague. */
export function useSearchParam(name: string, fallback: string): [string, (value: string) => void] {
  const [values, set] = useSearchParams({ [name]: fallback });
  return [values[name] ?? fallback, (value) => set({ [name]: value })];
}

/** The same for several values that change together. One that equals its fallback is left out of the address. */
export function useSearchParams<Name extends string>(
  fallbacks: Record<Name, string>,
): [Record<Name, string>, (changes: Partial<Record<Name, string>>) => void] {
  const navigate = useNavigate();
  const search = useLocation().search as Record<string, string | number | undefined>;
  const names = Object.keys(fallbacks) as Name[];
  function set(changes: Partial<Record<Name, string>>): void {
    const changed = names
      .filter((name) => name in changes)
      .map((name) => [name, changes[name] === fallbacks[name] ? undefined : changes[name]] as const);
    void navigate({
      to: '.',
      search: { ...search, ...Object.fromEntries(changed) },
      replace: true,
      resetScroll: false,
    });
  }
  const values = Object.fromEntries(names.map((name) => [name, String(search[name] ?? fallbacks[name])]));
  return [values as Record<Name, string>, set];
}
