// Runs in the build, which hands the markup to early-paint.ts.
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { LANGUAGES, type Language } from '../../../contract/enums.ts';
import { error_network } from '../../shared/paraglide/messages/error_network.js';
import { family_next } from '../../shared/paraglide/messages/family_next.js';
import { home_headline } from '../../shared/paraglide/messages/home_headline.js';
import { home_lead } from '../../shared/paraglide/messages/home_lead.js';
import { home_sign_up } from '../../shared/paraglide/messages/home_sign_up.js';
import { load_failed } from '../../shared/paraglide/messages/load_failed.js';
import { loading } from '../../shared/paraglide/messages/loading.js';
import { reload } from '../../shared/paraglide/messages/reload.js';
import { Banner } from '../features/home/banner.tsx';
import { Button, ButtonAnchor } from '../ui/button.tsx';
import { SchoolMark } from '../ui/school-mark.tsx';
import styles from './shell.module.css';

const brand = { name: __APP_NAME__ };

export const firstPaints = Object.fromEntries(
  LANGUAGES.map((locale) => [
    locale,
    {
      banner: draw(<EarlyBanner locale={locale} />),
      lesson: draw(<EarlyLesson locale={locale} />),
      failure: draw(<LoadFailure locale={locale} />),
    },
  ]),
);

function draw(content: ReactNode): string {
  return renderToStaticMarkup(
    <div id="first-paint" className={styles.firstPaint}>
      <div className={styles.column}>{content}</div>
    </div>,
  );
}

function EarlyBanner({ locale }: { locale: Language }): ReactNode {
  return (
    <Banner
      brand={brand}
      headline={home_headline({}, { locale })}
      lead={home_lead({}, { locale })}
      action={<ButtonAnchor href="/auth">{home_sign_up({}, { locale })}</ButtonAnchor>}
    />
  );
}

/** In the place and colours of the card on a family's home. */
function EarlyLesson({ locale }: { locale: Language }): ReactNode {
  return (
    <>
      <div className={styles.earlyMark}>
        <SchoolMark brand={brand} size={32} />
      </div>
      <div className={styles.earlyLesson}>
        <p>{family_next({}, { locale })}</p>
        <p data-time />
        <p data-subject />
        <p>{loading({}, { locale })}</p>
      </div>
    </>
  );
}

function LoadFailure({ locale }: { locale: Language }): ReactNode {
  return (
    <main className={styles.failure}>
      <h1>{load_failed({}, { locale })}</h1>
      <p role="alert">{error_network({}, { locale })}</p>
      <Button>{reload({}, { locale })}</Button>
    </main>
  );
}
