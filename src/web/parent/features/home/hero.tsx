import logo from '@edition/logo.svg';
import type { ReactNode } from 'react';
import abacus from '../../../../../assets/art/abacus.svg';
import books from '../../../../../assets/art/books.svg';
import rocket from '../../../../../assets/art/rocket.svg';
import sparkles from '../../../../../assets/art/sparkles.svg';
import star from '../../../../../assets/art/star.svg';
import { m } from '../../../shared/messages.ts';
import { formatOffer } from '../../../shared/money.ts';
import { useSchool } from '../../../shared/queries.ts';
import { Art } from '../../ui/pictures.tsx';
import styles from './hero.module.css';
import { LanguageMenu } from './language-menu.tsx';
import { SignUpButton } from './sign-up-button.tsx';

export function Hero(): ReactNode {
  const scholarship = useSchool().data?.rules.scholarship;
  return (
    <header className={styles.hero}>
      <div className={styles.brand}>
        <Art src={logo} size={32} />
        <strong>{__APP_NAME__}</strong>
        <LanguageMenu />
      </div>
      <div className={styles.scene}>
        <Art src={rocket} size={104} className={styles.rocket} />
        <Art src={star} size={26} className={styles.star} />
        <Art src={sparkles} size={30} className={styles.sparkles} />
        <Art src={books} size={54} className={styles.books} />
        <Art src={abacus} size={52} className={styles.abacus} />
      </div>
      <h1>{m.home_headline()}</h1>
      <p>{m.home_lead()}</p>
      <SignUpButton
        forVisitor={scholarship ? m.home_sign_up_offer({ amount: formatOffer(scholarship) }) : m.home_sign_up()}
        forParent={m.home_start_learning()}
      />
    </header>
  );
}
