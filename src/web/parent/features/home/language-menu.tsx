import { Languages } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { currentLanguage, LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import styles from './hero.module.css';

// Home is in the entry bundle, and most visits never open the sheet.
const LanguageSheet = lazy(async () => ({ default: (await import('../../ui/language-sheet.tsx')).LanguageSheet }));

export function LanguageMenu(): ReactNode {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <button type="button" className={styles.language} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <Languages size={18} />
        <span className="visually-hidden">{m.language()}</span>
        {LANGUAGE_NAMES[currentLanguage()]}
      </button>
      <Suspense>{choosing && <LanguageSheet onClose={() => setChoosing(false)} />}</Suspense>
    </>
  );
}
