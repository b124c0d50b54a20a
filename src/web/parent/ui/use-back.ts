import { useRouter } from '@tanstack/react-router';
import { leaveScreen } from '../../shared/back-closes.ts';

/** Goes back one page, or to `fallback` when the page was opened from a link. */
export function useBack(fallback = '/home'): () => void {
  const router = useRouter();
  return () => {
    if (router.history.canGoBack()) leaveScreen();
    else void router.navigate({ href: fallback, replace: true });
  };
}

/** Goes to a fixed page. If that was the previous page, its scroll position and filters are restored. */
export function useBackTo(): (path: string) => void {
  const router = useRouter();
  return (path) => {
    const cameFrom = visited.get(router.history.location.state.__TSR_index - 1);
    if (cameFrom === path) leaveScreen();
    else void router.navigate({ href: path, replace: true });
  };
}

const visited = new Map<number, string>();

export function noteVisit(location: { pathname: string; state: { __TSR_index: number } }): void {
  visited.set(location.state.__TSR_index, location.pathname);
}
