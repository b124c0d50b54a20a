import type { ReactNode } from 'react';
import { Card } from '../../ui/card.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Stars } from '../../ui/stars.tsx';
import styles from './lesson.module.css';

interface Props {
  avatar: string;
  name: string;
  stars: number | null;
  text: string | null;
  children?: ReactNode;
}

/** A teacher's comment or a student's review, with its stars. */
export function Opinion({ avatar, name, stars, text, children }: Props): ReactNode {
  return (
    <Card className={styles.card}>
      <div className={styles.row}>
        <div className={styles.summary}>
          <Avatar src={avatar} size={44} />
          <strong>{name}</strong>
        </div>
        {stars !== null && <Stars value={stars} size={22} />}
      </div>
      {text && <p className={styles.words}>{text}</p>}
      {children}
    </Card>
  );
}
