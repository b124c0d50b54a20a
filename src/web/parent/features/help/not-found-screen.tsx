import type { ReactNode } from 'react';
import compass from '../../../../../assets/art/compass.svg';
import { m } from '../../../shared/messages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';

export function NotFoundScreen(): ReactNode {
  return (
    <Page
      title={m.help_not_found_title()}
      back
      bottom={
        <ButtonLink to="/home/{-$promoteCode}" replace>
          {m.go_home()}
        </ButtonLink>
      }
    >
      <Empty result art={compass} title={m.help_not_found()} text={m.help_not_found_text()} />
    </Page>
  );
}
