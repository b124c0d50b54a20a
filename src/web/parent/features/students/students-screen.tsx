import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import chick from '../../../../../assets/art/hatching-chick.svg';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { storedParent } from '../../../shared/session.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { CardLink, Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { GENDER_LABELS } from '../../../shared/gender-labels.ts';
import styles from './students.module.css';

export function StudentsScreen(): ReactNode {
  const students = useApi('GET /student/findByParentId', { parentId: storedParent().id });
  return (
    <Page
      title={m.students_title()}
      back="/me"
      bottom={<ButtonLink to="/createStudent">{m.students_add()}</ButtonLink>}
    >
      <Loaded query={students} skeleton={<Skeleton heights={[90, 90]} />}>
        {(children) =>
          children.length === 0 ? (
            <Empty art={chick} title={m.students_empty()} text={m.students_empty_next()} />
          ) : (
            <ul className={styles.stack} aria-label={m.students_title()}>
              {children.map(({ id, avatar, nickname, gender }) => (
                <li key={id}>
                  <CardLink to="/student/profile/$id" params={{ id }} className={styles.child}>
                    <Avatar src={avatar} size={56} />
                    <div>
                      <h2>{nickname}</h2>
                      <Note>{GENDER_LABELS[gender]()}</Note>
                    </div>
                    <ChevronRight size={18} />
                  </CardLink>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
