import { Laptop, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { AdvisorCard } from '../../ui/advisor-card.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Menu, MenuLink } from '../../ui/menu.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { quoteRules, type QuotedRules } from './quoted-rules.ts';
import styles from './support-screen.module.css';

const QUESTIONS: { question: () => string; answer: (rules: QuotedRules) => string }[] = [
  { question: m.help_question_trial, answer: m.help_rule_trial },
  { question: m.help_question_start, answer: m.help_rule_start },
  { question: m.help_question_move, answer: m.help_rule_move },
  { question: m.help_question_leave, answer: m.help_rule_leave },
  { question: m.help_question_cancel, answer: m.help_rule_cancel },
  { question: m.help_question_teacher_absent, answer: m.help_rule_teacher_absent },
  { question: m.help_question_suspend, answer: m.help_rule_suspend },
  { question: m.help_question_credit, answer: m.help_rule_credit },
  { question: m.help_question_refund, answer: m.help_rule_refund },
];

export function SupportScreen(): ReactNode {
  return (
    <Page title={m.footer_support()} back>
      <Loaded query={useSchool()} skeleton={<Skeleton heights={[24, 510, 24, 340]} />}>
        {(school) => (
          <>
            <h2>{m.help_questions()}</h2>
            <Answers rules={quoteRules(school)} />
            <h2 className={styles.later}>{m.ask_advisor()}</h2>
            <AdvisorCard />
          </>
        )}
      </Loaded>
      <Menu>
        <MenuLink to="/downloadClassroom" icon={Laptop} label={m.help_classroom_title()} />
        <MenuLink to="/feedback" icon={MessageSquareText} label={m.help_leave_message()} />
      </Menu>
    </Page>
  );
}

function Answers({ rules }: { rules: QuotedRules }): ReactNode {
  return (
    <Menu>
      {QUESTIONS.map(({ question, answer }) => (
        <Disclosure key={question()} title={question()}>
          {answer(rules)}
        </Disclosure>
      ))}
    </Menu>
  );
}
