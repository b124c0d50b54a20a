import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import styles from './footer.module.css';

export function Footer(): ReactNode {
  return (
    <nav className={styles.footer} aria-label={m.footer_label()}>
      <Link to="/terms">{m.footer_terms()}</Link>
      <Link to="/privacy">{m.footer_privacy()}</Link>
      <Link to="/feedback">{m.footer_feedback()}</Link>
      <Link to="/support">{m.footer_support()}</Link>
    </nav>
  );
}
