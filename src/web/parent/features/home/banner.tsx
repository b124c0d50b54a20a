import type { ComponentProps, ReactNode } from 'react';
import abacus from '../../../../../assets/art/abacus.svg';
import books from '../../../../../assets/art/books.svg';
import rocket from '../../../../../assets/art/rocket.svg';
import sparkles from '../../../../../assets/art/sparkles.svg';
import star from '../../../../../assets/art/star.svg';
import { SchoolMark } from '../../ui/school-mark.tsx';
import styles from './hero.module.css';

/** Decorative pictures load after the text and the scripts. */
const DECORATION = { alt: '', fetchPriority: 'low' } as const;

interface Props {
  brand: ComponentProps<typeof SchoolMark>['brand'];
  headline: string;
  lead: string;
  menu?: ReactNode;
  action?: ReactNode;
}

/** The build draws this too, for the first paint, so it may import nothing that needs a browser. */
export function Banner({ brand, headline, lead, menu, action }: Props): ReactNode {
  return (
    <header className={styles.hero}>
      <div className={styles.brand}>
        <SchoolMark brand={brand} size={32} />
        {menu}
      </div>
      <div className={styles.scene}>
        <img src={rocket} className={styles.rocket} {...DECORATION} />
        <img src={star} className={styles.star} {...DECORATION} />
        <img src={sparkles} className={styles.sparkles} {...DECORATION} />
        <img src={books} className={styles.books} {...DECORATION} />
        <img src={abacus} className={styles.abacus} {...DECORATION} />
      </div>
      <h1>{headline}</h1>
      <p>{lead}</p>
      <div className={styles.action}>{action}</div>
    </header>
  );
}
