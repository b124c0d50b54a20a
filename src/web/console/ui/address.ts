import { useLocation, useNavigate, useParams } from '@tanstack/react-router';

/** The `$id` of the screen's path. */
export function useIdParam(): string {
  return String(useParams({ strict: false, select: (params: { id?: string }) => params.id }));
}

/** State that lives in the address, so that it survives a reload and can be sent to a colleague. */
export function useSearchParam(name: string, fallback: string): [string, (value: string) => void] {
  const navigate = useNavigate();
  const search = useLocation().search as Record<string, string | number | undefined>;
  const set = (value: string): void =>
    void navigate({
      to: '.',
      search: { ...search, [name]: value === fallback ? undefined : value },
      replace: true,
      resetScroll: false,
    });
  return [String(search[name] ?? fallback), set];
}
