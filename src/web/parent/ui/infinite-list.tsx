import { RotateCw } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import type { PagedList } from '../../shared/use-paged-list.ts';
import { IconButton } from './button.tsx';
import styles from './infinite-list.module.css';
import { PullToRefresh } from './pull-to-refresh.tsx';
import { Skeleton } from './states.tsx';

interface Props<Row> {
  list: PagedList<Row>;
  label: string;
  /** For the skeleton. */
  rowHeight: number;
  empty: ReactNode;
  children: (row: Row) => ReactNode;
}

export function InfiniteList<Row extends { id: string }>({
  list,
  label,
  rowHeight,
  empty,
  children,
}: Props<Row>): ReactNode {
  const isEmpty = list.state === 'finished' && list.rows.length === 0;
  return (
    <PullToRefresh onRefresh={list.refresh}>
      {list.rows.length > 0 && (
        <ul className={styles.rows} aria-label={label}>
          {list.rows.map((row) => (
            <li key={row.id}>{children(row)}</li>
          ))}
        </ul>
      )}
      {list.state === 'first-load' ? (
        <Skeleton heights={Array<number>(5).fill(rowHeight)} />
      ) : isEmpty ? (
        empty
      ) : (
        <ListEnd list={list} />
      )}
    </PullToRefresh>
  );
}

/** Pull to refresh, for a keyboard or a mouse. It goes in the page's header. */
export function RefreshButton({ onRefresh }: { onRefresh: () => Promise<unknown> }): ReactNode {
  return <IconButton icon={RotateCw} label={m.refresh()} onClick={() => void onRefresh()} />;
}

function ListEnd({ list }: { list: PagedList<unknown> }): ReactNode {
  const end = useRef<HTMLDivElement>(null);
  const load = useEffectEvent(list.load);
  useEffect(() => {
    if (list.state !== 'more' || !end.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) load();
      },
      { rootMargin: '200px' },
    );
    observer.observe(end.current);
    return () => {
      observer.disconnect();
    };
  }, [list.state, list.rows.length]);

  return (
    <div ref={end} className={styles.end} aria-live="polite">
      {list.state === 'finished' && m.list_end()}
      {list.state === 'loading' && m.loading()}
      {list.state === 'more' && (
        <button type="button" onClick={list.load}>
          {m.list_more()}
        </button>
      )}
      {list.state === 'failed' && (
        <button type="button" className={styles.failed} onClick={list.load}>
          {m.list_error()}
        </button>
      )}
    </div>
  );
}
