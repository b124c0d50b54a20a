import { useParams } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { writeStored } from '../../../shared/storage.ts';
import { Footer } from '../../ui/footer.tsx';
import { BarePage } from '../../ui/page.tsx';
import { Hero } from './hero.tsx';
import { Pitch } from './pitch.tsx';
import styles from './pitch.module.css';

export function HomeScreen(): ReactNode {
  const { promoteCode } = useParams({ strict: false });
  useEffect(() => {
    if (promoteCode) writeStored({ promoteCode });
  }, [promoteCode]);

  return (
    <BarePage>
      <Hero />
      <div className={styles.sections}>
        <Pitch />
        <Footer />
      </div>
    </BarePage>
  );
}
