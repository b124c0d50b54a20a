import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../../parent/ui/class-names.ts';
import { SchoolMark } from '../../parent/ui/school-mark.tsx';
import { m } from '../../shared/messages.ts';
import { useBrand } from '../../shared/use-brand.ts';
import styles from './page.module.css';

interface Props {
  /** Shows as the heading, beside a way back to the child's home. */
  title?: string;
  /** Replaces the back link's action, for a screen that is also opened from elsewhere. */
  onBack?: () => void;
  /** In place of the heading. With neither, the school's logo and name show. */
  header?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, onBack, header, children }: Props): ReactNode {
  const brand = useBrand();
  useEffect(() => {
    document.title = `${title ?? m.learn_title()} · ${brand.name}`;
  }, [title, brand.name]);

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        {header ?? (title ? <Heading title={title} onBack={onBack} /> : <SchoolMark brand={brand} size={40} />)}
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}

function Heading({ title, onBack }: Pick<Props, 'title' | 'onBack'>): ReactNode {
  const back = {
    className: styles.back,
    'aria-label': m.learn_back(),
    children: <ArrowLeft size={30} strokeWidth={2.5} />,
  };
  return (
    <>
      {onBack ? <button type="button" onClick={onBack} {...back} /> : <Link to="/" {...back} />}
      <h1>{title}</h1>
    </>
  );
}

export function Card({ className, ...rest }: ComponentProps<'section'>): ReactNode {
  return <section className={classNames(styles.card, className)} {...rest} />;
}
