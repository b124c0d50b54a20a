import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import magnifier from '../../../../assets/art/magnifying-glass-tilted-left.svg';
// Inline, since it shows when nothing can be fetched.
import antenna from '../../../../assets/art/satellite-antenna.svg?inline';
import { isRefusal, messageOf } from '../../shared/api-error.ts';
import { m } from '../../shared/messages.ts';
import { Button, ButtonLink } from './button.tsx';
import { Art } from './pictures.tsx';
import styles from './states.module.css';

/** A query's three states. Data that is already on screen stays there when a later fetch fails. */
export function Loaded<Data>({
  query,
  skeleton,
  children,
}: {
  query: UseQueryResult<Data>;
  skeleton: ReactNode;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError || query.isFetching) return skeleton;
  if (isRefusal(query.error, 'NOT_FOUND')) {
    return (
      <Empty art={magnifier} title={m.record_missing()} text={m.record_missing_why()}>
        <ButtonLink to="/home/{-$promoteCode}" replace variant="tint" size="small">
          {m.go_home()}
        </ButtonLink>
      </Empty>
    );
  }
  return (
    <Empty art={antenna} title={m.load_failed()} text={messageOf(query.error)}>
      <Button variant="tint" size="small" onClick={() => void query.refetch()}>
        {m.retry()}
      </Button>
    </Empty>
  );
}

/** One block for each height, in pixels: give the heights of what is coming. */
export function Skeleton({ heights, columns = 1 }: { heights: number[]; columns?: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={m.loading()}
      className={styles.skeleton}
      style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {heights.map((height, index) => (
        <div key={index} style={{ height }} />
      ))}
    </div>
  );
}

interface EmptyProps {
  art: string;
  title: string;
  text?: ReactNode;
  /** Larger, for the outcome of a whole step: signed up, enrolled, paid. */
  result?: boolean;
  /** What to do next. */
  children?: ReactNode;
}

export function Empty({ art, title, text, result, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty} data-result={result}>
      <span className={styles.halo}>
        <Art src={art} size={result ? 88 : 56} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div className={styles.next}>{children}</div>}
    </div>
  );
}
