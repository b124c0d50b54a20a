import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { useBrand } from '../../shared/use-brand.ts';
import styles from './footer.module.css';

export function Footer(): ReactNode {
  const { companyName, icpNumber } = useBrand();
  return (
    <nav className={styles.footer} aria-label={m.footer_label()}>
      <Link to="/terms">{m.footer_terms()}</Link>
      <Link to="/privacy">{m.footer_privacy()}</Link>
      <Link to="/feedback">{m.footer_feedback()}</Link>
      <Link to="/support">{m.footer_support()}</Link>
      <p>
        {companyName}
        {/* A site with an ICP filing must link its number to the ministry's register. */}
        {icpNumber && (
          <a href="https://beian.miit.gov.cn/" target="_blank" rel="noreferrer">
            {icpNumber}
          </a>
        )}
      </p>
    </nav>
  );
}
