import type { ReactNode } from 'react';
import { mediaUrl } from '../../shared/api.ts';
import styles from './pictures.module.css';

/** `src` as the server names it. The person's name is always beside it, so it has no text of its own. */
export function Avatar({ src, size = 48 }: { src: string; size?: number }): ReactNode {
  return <img className={styles.avatar} src={mediaUrl(src)} width={size} height={size} alt="" loading="lazy" />;
}

/** A decoration imported from `assets/art`. */
export function Art({ src, size, className }: { src: string; size: number; className?: string }): ReactNode {
  return <img className={className} src={src} width={size} height={size} alt="" />;
}
