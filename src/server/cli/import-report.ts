import type { ImportFinding, ImportReport, ImportRow } from '../../contract/api.ts';
import type { ConsoleLanguage } from '../../contract/enums.ts';
import { alreadyThere } from '../../contract/import-totals.ts';
import type { Progress } from '../../contract/progress.ts';
import { say } from '../platform/texts/localized.ts';

const WORDS = {
  READING: ['Reading rows: {done} of {total}', '正在读取：{done} / {total} 行'],
  FAMILIES: ['Families: {done} of {total}', '家庭：{done} / {total}'],
  LESSONS: ['Booking lessons: {done} of {total} families', '正在排课：{done} / {total} 个家庭'],
  row: ['Row {row}', '第 {row} 行'],
  BOY: ['boy', '男'],
  GIRL: ['girl', '女'],
  balance: ['balance {balance}', '剩余课时 {balance}'],
  price: ['paid {paid} {currency}', '实付 {paid} {currency}'],
  lessonsDone: ['lessons done {lessonsDone}', '已上 {lessonsDone} 节'],
  firstLesson: ['first lesson {at}', '第一节课 {at}'],
  adds: ['adds {what}', '新增{what}'],
  FAMILY: ['family', '家庭'],
  CHILD: ['child', '孩子'],
  BALANCE: ['balance', '课时'],
  ENROLLMENT: ['course', '课程'],
  LESSONS_DONE: ['lessons done', '已上课时'],
  TIMES: ['weekly times', '上课时间'],
  present: ['nothing new', '没有新内容'],
  hasProblem: ['has a problem', '有问题'],
  notes: ['Notes:', '提示：'],
  problems: ['Problems:', '问题：'],
  totals: [
    'families {families}, children {children}, lessons {lessons}, enrollments {enrollments}',
    '家庭 {families}，孩子 {children}，课时 {lessons}，报名 {enrollments}',
  ],
  inFile: ['In the file: {totals}', '文件中：{totals}'],
  added: ['New: {totals}', '新增：{totals}'],
  already: ['Already there: {totals}', '已存在：{totals}'],
  refused: ['Nothing was imported. Mend the problems, and run this again.', '没有导入任何内容。请修正问题后重试。'],
  tried: [
    'This was a dry run, and changed nothing. Run it without --dry-run to import.',
    '这是试运行，没有任何更改。去掉 --dry-run 即可导入。',
  ],
  imported: ['Imported. No message was sent.', '已导入，没有发送任何消息。'],
} satisfies Record<string, [en: string, simplified: string]>;

type Word = (key: keyof typeof WORDS, blanks?: object) => string;

export function describeProgress(progress: Progress, language: ConsoleLanguage): string {
  return wordsIn(language)(progress.stage, progress);
}

export function describeImport(report: ImportReport, language: ConsoleLanguage, withRows: boolean): string {
  const word = wordsIn(language);
  const { problems, notes, inFile, added } = report;
  const listed = (title: 'notes' | 'problems', findings: ImportFinding[]): string[] =>
    findings.length > 0 ? [word(title), ...findings.map((finding) => describeFinding(finding, word))] : [];
  const totals = Object.entries({ inFile, added, already: alreadyThere(report) }).map(([key, figures]) =>
    word(key as keyof typeof WORDS, { totals: word('totals', figures) }),
  );

  return [
    withRows ? report.rows.map((row) => describeRow(row, word)) : [],
    listed('notes', notes),
    listed('problems', problems),
    problems.length > 0 ? [word('refused')] : [...totals, word(report.imported ? 'imported' : 'tried')],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function describeFinding({ row, column, message }: ImportFinding, word: Word): string {
  const place = [row && word('row', { row }), column].filter(Boolean).join(', ');
  return `  ${place && `${place}: `}${message}`;
}

function describeRow(row: ImportRow, word: Word): string {
  const parts = [
    [row.parentName, row.email, row.mobile, row.zoneId],
    [row.childName, row.nickname, row.gender !== 'UNKNOWN' && word(row.gender), row.birthday],
    [row.balance !== null && word('balance', row), row.price && word('price', row.price)],
    [row.course, row.teacher, row.times, row.lessonsDone !== null && word('lessonsDone', row)],
    [row.firstLesson && word('firstLesson', { at: row.firstLesson.slice(0, 16).replace('T', ' ') })],
  ].map((values) => values.filter(Boolean).join(', '));
  const what = row.adds.map((each) => word(each)).join(' + ');
  const outcome = word(row.hasProblem ? 'hasProblem' : what ? 'adds' : 'present', { what });
  return `${word('row', row)}: ${[...parts.filter(Boolean), outcome].join(' | ')}`;
}

function wordsIn(language: ConsoleLanguage): Word {
  return (key, blanks) => say({ en: WORDS[key][0], 'zh-CN': WORDS[key][1] }, language, { ...blanks });
}
