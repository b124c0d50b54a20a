import { useNavigate, useSearch } from '@tanstack/react-router';

/** A filter or tab kept in the URL, so that Back and a reload restore it. A value that is not `allowed` reads as unset. */
export function useUrlState<Value extends string = string>(
  key: string,
  allowed?: readonly Value[],
): [Value | undefined, (value: Value | undefined) => void] {
  const search: Partial<Record<string, string>> = useSearch({ strict: false });
  const navigate = useNavigate();
  const value = allowed ? allowed.find((each) => each === search[key]) : (search[key] as Value | undefined);
  return [
    value,
    (next) =>
      void navigate({
        to: '.',
        search: (current: object) => ({ ...current, [key]: next }),
        replace: true,
        resetScroll: !['tab', 'day', 'time'].includes(key),
      }),
  ];
}
