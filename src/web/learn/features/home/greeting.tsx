import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import star from '../../../../../assets/art/star.svg';
import { Art, Avatar } from '../../../parent/ui/pictures.tsx';
import { m } from '../../../shared/messages.ts';
import { chooseChild, useChild, useFamily } from '../../ui/family.ts';
import styles from './home.module.css';

/** Her brothers and sisters are beside her, so that each is one tap from their own lessons. */
export function Greeting(): ReactNode {
  const child = useChild();
  const others = useFamily().data?.children.filter(({ id }) => id !== child.id);
  return (
    <div className={styles.greeting}>
      <h1>
        <Avatar src={child.avatar} size={64} />
        {m.learn_hi({ name: child.nickname })}
      </h1>
      <div className={styles.corner}>
        <Link to="/stars" className={styles.stars} aria-label={m.learn_stars_count({ count: child.stars })}>
          <Art src={star} size={32} />
          {child.stars}
        </Link>
        {others?.map(({ id, nickname, avatar }) => (
          <button
            key={id}
            type="button"
            aria-label={m.learn_switch({ name: nickname })}
            onClick={() => chooseChild(id)}
          >
            <Avatar src={avatar} size={56} />
          </button>
        ))}
      </div>
    </div>
  );
}
