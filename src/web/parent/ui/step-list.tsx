import type { ComponentProps, ReactNode } from 'react';
import styles from './step-list.module.css';

/** A numbered list. Its children are `li` elements. */
export function StepList(props: ComponentProps<'ol'>): ReactNode {
  return <ol className={styles.steps} {...props} />;
}
