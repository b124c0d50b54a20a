import { useState, type ReactNode } from 'react';
import letter from '../../../../../assets/art/love-letter.svg';
import { m } from '../../../shared/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { useBack } from '../../ui/use-back.ts';
import { FeedbackForm } from './feedback-form.tsx';

export function FeedbackScreen(): ReactNode {
  const [sent, setSent] = useState(false);
  const goBack = useBack();
  if (!sent) return <FeedbackForm onSent={() => setSent(true)} />;
  return (
    <Page title={m.footer_feedback()} back bottom={<Button onClick={goBack}>{m.help_feedback_done()}</Button>}>
      <Empty result art={letter} title={m.help_feedback_thanks()} text={m.help_feedback_thanks_text()} />
    </Page>
  );
}
