import type { ReactNode } from 'react';
import type { Homework } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { HOMEWORK_ART } from '../../ui/homework-art.ts';
import { TileLink } from '../../ui/tile.tsx';
import { useHomework } from '../../ui/use-homework.ts';

/** Shows the open homework, or else the latest news of what was handed in. */
export function HomeworkTile(): ReactNode {
  const list = useHomework().data;
  const shown =
    list?.find(({ status }) => status === 'OPEN') ?? [...(list ?? [])].sort((a, b) => changedAt(b) - changedAt(a))[0];
  return (
    <TileLink
      to="/homework"
      art={HOMEWORK_ART[shown?.status ?? 'OPEN']}
      label={m.homework_title()}
      note={list && describe(shown)}
    />
  );
}

function changedAt({ handedInDateTime, answer }: Homework): number {
  return Math.max(...[handedInDateTime, answer?.dateTime].map((time) => (time ? Date.parse(time) : 0)));
}

function describe(homework: Homework | undefined): string {
  if (!homework) return m.homework_none();
  const { status, text, answer } = homework;
  if (status === 'ANSWERED' && answer) return m.homework_news_answered({ teacher: answer.by });
  return status === 'OPEN' ? text : m.homework_news_handed_in();
}
