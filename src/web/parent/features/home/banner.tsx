import logo from '@edition/logo.svg';
import type { ReactNode } from 'react';
import abacus from '../../../../../assets/art/abacus.svg';
import books from '../../../../../assets/art/books.svg';
import rocket from '../../../../../assets/art/rocket.svg';
import sparkles from '../../../../../assets/art/sparkles.svg';
import star from '../../../../../assets/art/star.svg';
import styles from './hero.module.css';

interface Props {
  headline: string;
  lead: string;
  menu?: ReactNode;
  action?: ReactNode;
}

/** The build draws this too, for the first paint, so it may import nothing that needs a browser. */
export function Banner({ headline, lead, menu, action }: Props): ReactNode {
  return (
    <header className={styles.hero}>
      <div className={styles.brand}>
        <img src={logo} width={32} height={32} alt="" />
        <strong>{__APP_NAME__}</strong>
        {menu}
      </div>
      <div className={styles.scene}>
        <img src={rocket} className={styles.rocket} alt="" />
        <img src={star} className={styles.star} alt="" />
        <img src={sparkles} className={styles.sparkles} alt="" />
        <img src={books} className={styles.books} alt="" />
        <img src={abacus} className={styles.abacus} alt="" />
      </div>
      <h1>{headline}</h1>
      <p>{lead}</p>
      <div className={styles.action}>{action}</div>
    </header>
  );
}
