import { useSearch } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import letter from '../../../../../assets/art/love-letter.svg';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Callout } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';

/** Where a promotion's mail leads. It waits for a tap, since mail filters open every link. */
export function UnsubscribeScreen(): ReactNode {
  const { key } = useSearch({ from: '/unsubscribe' });
  const [isDone, setIsDone] = useState(false);
  const action = useAction('POST /notice/unsubscribe', { inline: true, onSuccess: () => setIsDone(true) });
  const isLinkBad = !key || action.refusalCode === 'NOT_FOUND' || action.refusalCode === 'MALFORMED';
  return (
    <Page title={m.notices_topic_promotion()} back>
      <Empty
        result
        art={letter}
        title={isDone ? m.unsubscribe_done() : m.unsubscribe_title()}
        text={isDone ? m.unsubscribe_done_text() : m.unsubscribe_text()}
      />
      {isLinkBad && <Callout tone="gold">{m.unsubscribe_bad_link()}</Callout>}
      {!isLinkBad && action.refusal && <Callout tone="gold">{action.refusal}</Callout>}
      {!isLinkBad && !isDone && (
        <Button busy={action.pending} onClick={() => action.run({ key })}>
          {m.unsubscribe_button()}
        </Button>
      )}
      <ButtonLink to="/noticeSettings" variant="tint">
        {m.notices_settings_title()}
      </ButtonLink>
    </Page>
  );
}
