import { beforeAll, expect, test } from 'vitest';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../src/contract/field-rules.ts';
import type { Client } from '../support/client.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import {
  encode,
  fixture,
  lines,
  preview,
  sheetXml,
  spreadsheetForm,
  workbook,
  type Cell,
} from '../support/spreadsheets.ts';

const school = useSchool();
let owner: Client;
beforeAll(async () => {
  owner = await logInAs(school, 'OWNER');
});

const CLEAN = fixture('families.csv').toString().replaceAll('\r', '');
const GRID = CLEAN.trim()
  .split('\n')
  .map((line) => line.split(','));
const joinedBy = (separator: string, grid = GRID) => grid.map((cells) => cells.join(separator)).join('\r\n');
const problemsOf = async (file: string | Uint8Array) => lines((await preview(owner, file)).problems);
async function understood(file: string | Uint8Array) {
  const { problems, rows, inFile } = await preview(owner, file);
  return { problems, inFile, rows: rows.map((row) => ({ ...row, row: 0 })) };
}

test('the clean sample is 3 families, 4 children and 25.5 lessons', async () => {
  const { problems, notes, rows, inFile, added } = await preview(owner, CLEAN);
  expect([problems, notes]).toEqual([[], []]);
  expect([inFile, added]).toEqual(Array(2).fill({ families: 3, children: 4, lessons: 25.5, enrollments: 0 }));
  expect(rows).toMatchObject([
    {
      row: 2,
      parentName: '王丽',
      email: 'li.wang@example.com',
      mobile: '+8613123456789',
      childName: '王小美',
      balance: 18,
    },
    { row: 3, nickname: 'Max', gender: 'BOY', birthday: '2020-02-15', adds: ['CHILD'] },
    { row: 4, parentName: "Zoë O'Neil", email: 'zoe+kids@example.org', mobile: null, balance: 7.5 },
    { row: 5, email: null, mobile: '+886912345678', gender: 'UNKNOWN', balance: 0, adds: ['FAMILY', 'CHILD'] },
  ]);
});

const date = (serial: number): Cell => ['s="1"', `<v>${serial}</v>`];
test.each<[string, string | Uint8Array]>([
  ['GB18030 from Excel, with a title, Chinese headings and empty rows', fixture('families-excel-zh.csv')],
  [
    'invisible marks, and a fence around it',
    `\`\`\`\n${CLEAN.replace('+886', '\u202a+886').replace('Amy', 'A\u200dmy')}\`\`\``,
  ],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${joinedBy('\t')}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['semicolons and decimal commas', `sep=;\n${joinedBy(';').replace('7.5', '7,5')}`],
  [
    'quoted cells, spaces and old line ends',
    GRID.map((cells) => cells.map((cell) => `"${cell}"`).join(' , ')).join('\r'),
  ],
  [
    'columns in another order',
    joinedBy(
      ',',
      GRID.map((cells) => cells.toReversed()),
    ),
  ],
  [
    'other headings',
    CLEAN.replace(/.*/, 'PARENT_NAME,E-mail*,手机号 Mobile,Student,English name,Sex,DOB,Balance (lessons)'),
  ],
  [
    'a second header, a total and empty rows',
    `${CLEAN},,,\n${GRID[0]!.join()}\nTotal,,,,,,,43.5\n${',,,,,,,\n'.repeat(70_000)}`,
  ],
  [
    'xlsx with typed cells, behind another sheet',
    workbook({
      Notes: sheetXml([['Autumn term']]),
      Pupils: sheetXml([
        ['Our pupils'],
        [],
        GRID[0]!,
        ['王丽', 'li.wang@example.com', 13123456789, '王小美', 'Lily', 'F', date(43367), 18],
        [
          '王丽',
          'li.wang@example.com',
          8613123456789,
          '王小龙',
          'Max',
          'M',
          date(43876),
          ['t="n"', '<f>H4</f><v>18</v>'],
        ],
        ...GRID.slice(3),
      ]),
    }),
  ],
])('%s reads as the clean file does', async (_name, file) => {
  expect(await understood(file)).toEqual(await understood(CLEAN));
});

test.each([
  ['big5', '家長姓名,電子郵件,孩子姓名', '陳志明', '陳怡君'],
  ['big5', 'Parent,Email,Child', '林美玲', '林小安'],
  ['gb18030', 'Parent,Email,Child', '林美玲', '林小安'],
  ['windows-1252', 'Parent,Email,Child', 'Zoë O’Neil', 'Jürgen Müller'],
] as const)('%s under "%s" is told from the other old encodings', async (encoding, header, parentName, childName) => {
  const { rows } = await preview(owner, encode(`${header}\n${parentName},a@example.com,${childName}`, encoding));
  expect(rows).toMatchObject([{ parentName, childName }]);
});

test('an emoji in a name stays whole', async () => {
  expect((await preview(owner, 'Email,Child\na@example.com,Ann 👩‍🔬')).rows).toMatchObject([{ childName: 'Ann 👩‍🔬' }]);
});

test('the sample with problems names its three, in either language', async () => {
  expect(await problemsOf(fixture('families-problems.csv'))).toEqual([
    expect.stringMatching(/^2 Mobile: Excel rounded this number to 8\.61312E\+12/),
    expect.stringMatching(/^3 Birthday: "03\/04\/2019" could be 3 April 2019 or 4 March 2019/),
    expect.stringMatching(/^5 Balance: One family has two balances: 9 here, and 5 in row 4/),
  ]);
  const chinese = await logInAs(school, 'OWNER');
  await school.db.updateTable('staff').set({ locale: 'zh-CN' }).where('id', '=', chinese.id).execute();
  const { problems } = await preview(chinese, fixture('families-problems.csv'));
  expect(problems[1]!.message).toContain('“03/04/2019”可能是 2019年4月3日，也可能是 2019年3月4日');
});

test('every problem is told at once, under the number that a spreadsheet shows', async () => {
  const { problems, notes } = await preview(
    owner,
    [
      'Our pupils\n',
      'Email,Child,Gender,Balance,Price paid,Remarks',
      'a@example.com,Ann,girl,4,,"two\nlines"',
      'b@example,???,yes,$40,900,',
      ',,boy,,,',
      'c@example.com,Cy "Max" Lee,,7,5,,late',
      'a@example.com,ann,boy,,,',
    ].join('\n'),
  );
  expect(lines(problems).map((line) => line.slice(0, 40))).toEqual([
    '5 Email: "b@example" is not one e-mail a',
    '5 Child: "???" has lost or damaged chara',
    '5 Gender: "yes" is not a gender. Write b',
    '5 Balance: "$40" is given as money. The ',
    '5 Price paid: "900" has no currency. Wri',
    '6: The row needs an e-mail address or a ',
    "6 Child: The row needs the child's name.",
    '7: This row has more cells than there ar',
    '8 Gender: One child has two values: boy ',
  ]);
  expect(lines(notes)).toEqual([': These columns are not read: Remarks.']);
});

const HEADER = ['Email', 'Child', 'Balance'];
const oneRow = (balance: Cell) => sheetXml([HEADER, ['a@example.com', 'Ann', balance]]);
test.each<[string, string | Uint8Array]>([
  [': No row of headings was found', ''],
  [': There is no row under the headings', 'Email,Child\n'],
  ['2: No column is headed "Child name"', 'Pupils\nName,Email,Balance\nAnn,a@example.com,4'],
  ['1: No column is headed "Email" or "Mobile"', 'Child,Balance\nAnn,4'],
  ['1: The columns "Phone" and "Mobile" mean the same', 'Child,Phone,Mobile\nAnn,1,2'],
  [
    '3: A quotation mark opens a cell',
    'Email,Child,Remarks\na@example.com,Ann\nb@example.com,Bo,"late\nc@example.com,Cy,"x"',
  ],
  [": The file's character encoding cannot be told", Buffer.concat([Buffer.from(CLEAN), Buffer.from([0xff])])],
  [': This is not a CSV, TSV or xlsx file', workbook({ A: oneRow(4) }).subarray(0, 400)],
  [': This is not a CSV, TSV or xlsx file', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['5 Child nickname: "A\ufffdmy" has lost or damaged characters', CLEAN.replace('Amy', 'A\0my')],
  [': This is an old xls workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  [': The sheets "A" and "B" both list families', workbook({ A: oneRow(4), B: oneRow(5) })],
  ['2 Balance: The cell holds #REF!', workbook({ A: oneRow(['t="e"', '<f>X</f><v>#REF!</v>']) })],
  ['2 Balance: The cell holds #VALUE!', workbook({ A: oneRow(['s="0"', '<f>2+2</f><v></v>']) })],
  [': The workbook is too large once unpacked', workbook({ A: ' '.repeat(51 * 1024 * 1024) })],
  [
    ': The workbook is too large once unpacked',
    workbook({ A: `${oneRow(4)}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>` }),
  ],
  [': The file has more than 20000 rows', `Email,Child\n${'a@example.com,Ann\n'.repeat(MAX_IMPORT_ROWS + 1)}`],
])('a file is refused with "%s"', async (message, file) => {
  expect(await problemsOf(file)).toEqual([expect.stringContaining(message)]);
});

test('an upload over the limit is refused', async () => {
  expect(await owner.send('POST /console/import', spreadsheetForm(Buffer.alloc(MAX_IMPORT_BYTES + 1)))).toMatchObject({
    status: 413,
    code: 'IMPORT_TOO_LARGE',
    message: expect.stringContaining(`${MAX_IMPORT_BYTES / 1024 / 1024} MB`),
  });
});
