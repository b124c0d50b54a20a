import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import { Art } from '../../parent/ui/pictures.tsx';
import styles from './tile.module.css';

interface Props {
  art: string;
  label: string;
  note: ReactNode;
}

/** A link on the child's home. The picture is for a child who cannot read yet. */
export const TileLink = createLink(function Tile({
  art,
  label,
  note,
  ...anchor
}: Props & ComponentProps<'a'>): ReactNode {
  return (
    <a {...anchor} className={styles.tile}>
      <Art src={art} size={72} />
      <strong>{label}</strong>
      <span>{note}</span>
    </a>
  );
});
