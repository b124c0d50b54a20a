import type { ConsoleLanguage } from '../../../contract/enums.ts';

const text = (en: string, simplified: string): Record<ConsoleLanguage, string> => ({ en, 'zh-CN': simplified });

/** `{value}` is the cell as it was written. */
export const FINDING_TEXTS = {
  // The file
  tooLarge: text('The file is over {max} MB. Split it, and import each part.', '文件超过 {max} MB。请拆分后分别导入。'),
  tooManyRows: text(
    'The file has more than {max} rows. Split it, and import each part.',
    '文件超过 {max} 行。请拆分后分别导入。',
  ),
  workbookTooLarge: text(
    'The workbook is too large once unpacked. Copy the list of families into a new workbook, or save it as CSV.',
    '工作簿解压后过大。请把学员名单复制到新的工作簿，或另存为 CSV。',
  ),
  notSpreadsheet: text(
    'This is not a CSV, TSV or xlsx file, or it is damaged. Save it again as xlsx or CSV.',
    '这不是 CSV、TSV 或 xlsx 文件，或文件已损坏。请重新另存为 xlsx 或 CSV。',
  ),
  oldWorkbook: text(
    'This is an old xls workbook, or it has a password. Save it as xlsx or CSV, with no password.',
    '这是旧版 xls 工作簿，或设有密码。请另存为不带密码的 xlsx 或 CSV。',
  ),
  unknownEncoding: text(
    "The file's character encoding cannot be told for sure. Save it as xlsx or CSV UTF-8.",
    '无法确定文件的字符编码。请另存为 xlsx 或 CSV UTF-8。',
  ),
  openQuote: text(
    'A quotation mark opens a cell and does not close it. Remove it, or add the closing one.',
    '单元格开头的引号没有正确闭合。请删除它，或补上结尾的引号。',
  ),
  noHeader: text(
    'No row of headings was found. The file needs the columns "Child name", and "Email" or "Mobile".',
    '找不到表头。文件需要“孩子姓名”列，以及“邮箱”或“手机号”列。',
  ),
  noChildColumn: text(
    'No column is headed "Child name". Give that heading to the children\'s names.',
    '没有“孩子姓名”列。请把孩子名字所在列的表头改为“孩子姓名”。',
  ),
  noAddressColumn: text(
    'No column is headed "Email" or "Mobile". Parents log in with one of them.',
    '没有“邮箱”或“手机号”列。家长需要用其中之一登录。',
  ),
  twoColumns: text(
    'The columns "{first}" and "{second}" mean the same. Remove or rename one.',
    '“{first}”和“{second}”两列含义相同。请删除或重命名其中一列。',
  ),
  twoSheets: text(
    'The sheets "{first}" and "{second}" both list families. Keep one to a file.',
    '工作表“{first}”和“{second}”都是学员名单。每个文件请只保留一个。',
  ),
  noRows: text('There is no row under the headings.', '表头下面没有数据。'),
  extraCells: text(
    'This row has more cells than there are headings. Put quotation marks around a value that holds the separator.',
    '这一行的单元格比表头多。含有分隔符的内容请加上引号。',
  ),

  // A cell
  cellError: text(
    'The cell holds {value} in place of a value. Mend its formula, or type the value.',
    '单元格里是 {value}，而不是具体内容。请修正公式，或直接填写。',
  ),
  noAddress: text('The row needs an e-mail address or a mobile number.', '这一行需要邮箱或手机号。'),
  noChild: text("The row needs the child's name.", '这一行需要孩子姓名。'),
  tooLong: text('"{value}" is longer than {max} characters.', '“{value}”超过 {max} 个字符。'),
  lostCharacters: text(
    '"{value}" has lost or damaged characters. Type it again, or save the original as xlsx or CSV UTF-8.',
    '“{value}”含有丢失或损坏的字符。请重新输入，或把原文件另存为 xlsx 或 CSV UTF-8。',
  ),
  badEmail: text('"{value}" is not one e-mail address.', '“{value}”不是一个有效的邮箱地址。'),
  badMobile: text(
    '"{value}" is not one mobile number. Write it with its country code, such as +86 131 2345 6789.',
    '“{value}”不是一个有效的手机号。请带上国家代码，例如 +86 131 2345 6789。',
  ),
  roundedMobile: text(
    'Excel rounded this number to {value}, and its last digits are lost. Format the column as text, and type the number again with + and its country code.',
    'Excel 把这个号码舍入成了 {value}，末尾几位已丢失。请把该列设为文本格式，再带上 + 和国家代码重新输入。',
  ),
  ambiguousMobile: text(
    '"{value}" could be {first} or {second}. Write it with + and its country code.',
    '“{value}”可能是 {first}，也可能是 {second}。请带上 + 和国家代码。',
  ),
  badGender: text(
    '"{value}" is not a gender. Write boy or girl, or nothing.',
    '无法识别性别“{value}”。请填男、女或留空。',
  ),
  badDate: text(
    '"{value}" is not a date of birth. Write a past date, such as 2018-09-24.',
    '“{value}”不是有效的出生日期。请填写过去的日期，例如 2018-09-24。',
  ),
  ambiguousDate: text(
    '"{value}" could be {first} or {second}. Write the year first, such as 2018-09-24.',
    '“{value}”可能是 {first}，也可能是 {second}。请把年份写在前面，例如 2018-09-24。',
  ),
  badNumber: text(
    '"{value}" is not a number from 0 to {max} with at most two decimals.',
    '“{value}”不是 0 到 {max} 之间、最多两位小数的数字。',
  ),
  negative: text(
    '"{value}" is below zero. Write 0, and settle what is owed with the family.',
    '“{value}”是负数。请填 0，欠款另行与家长结清。',
  ),
  ambiguousNumber: text(
    '"{value}" could be {first} or {second}. Write it with no thousands separator and at most two decimals.',
    '“{value}”可能是 {first}，也可能是 {second}。请去掉千位分隔符，并最多保留两位小数。',
  ),
  notWhole: text('"{value}" is not a whole number of lessons.', '“{value}”不是整数节课。'),
  balanceInMoney: text(
    '"{value}" is given as money. The balance is a number of lessons.',
    '“{value}”是金额。余额应填写课时数。',
  ),
  badCurrency: text('"{value}" is not USD or CNY.', '“{value}”不是美元（USD）或人民币（CNY）。'),
  noCurrency: text(
    '"{value}" has no currency. Write $ or ¥ before it, or add a Currency column.',
    '“{value}”没有币种。请在前面加上 $ 或 ¥，或增加“币种”列。',
  ),
  twoCurrencies: text('"{value}" is marked as both USD and CNY.', '“{value}”同时标为美元和人民币。'),
  badZone: text(
    '"{value}" does not name one time zone. Write a name such as Asia/Shanghai or New York.',
    '无法确定时区“{value}”。请填写 Asia/Shanghai、北京或纽约这样的名称。',
  ),
  badTimes: text(
    '"{value}" cannot be read as weekly times. Write them like Mon 19:00; Thu 19:30.',
    '无法识别上课时间“{value}”。请写成：周一 19:00；周四 19:30。',
  ),
  ambiguousHour: text(
    '"{value}" could be morning or evening. Write it like 07:00, 19:00 or 7 pm.',
    '“{value}”可能是上午，也可能是晚上。请写成 07:00、19:00 或晚上7点。',
  ),

  // Courses and teachers
  unknownCourse: text(
    'The school has no course "{value}". Add it first, or mend the name.',
    '学校没有课程“{value}”。请先添加，或修改名称。',
  ),
  twoCourses: text(
    'Several courses are named "{value}". Write it as Series / Course, or rename one.',
    '有多门课程叫“{value}”。请写成“系列 / 课程”，或重命名其中一门。',
  ),
  closedCourse: text(
    '"{value}" is not open to families. Mark it ready, and make its series visible.',
    '“{value}”尚未开放。请把课程设为可报名，并让所属系列可见。',
  ),
  trialCourse: text(
    '"{value}" is a trial, which a family books in the app. Leave the course empty.',
    '“{value}”是试听课，由家长在应用里预约。请把课程留空。',
  ),
  unknownTeacher: text(
    'The school has no teacher "{value}". Add the teacher first, or mend the name.',
    '学校没有老师“{value}”。请先添加，或修改名字。',
  ),
  twoTeachers: text('Several teachers are named "{value}". Rename one.', '有多位老师叫“{value}”。请重命名其中一位。'),
  noCourse: text(
    'A teacher, weekly times or lessons done need a course.',
    '填写老师、上课时间或已上课时，需要同时填写课程。',
  ),
  noTeacher: text('Weekly times need a teacher.', '填写上课时间，需要同时填写老师。'),
  noZone: text(
    "{teacher} is in {zone}, and the row does not say whose clock these times are on. Give the family's time zone.",
    '{teacher} 在 {zone}，而这一行没有说明上课时间按哪个时区。请填写家庭所在的时区。',
  ),
  offHalfHour: text(
    "Lessons start on the hour or the half hour of the teacher's clock, and {time} does not.",
    '课程须在老师当地时间的整点或半点开始，{time} 不符合。',
  ),
  tooManyDone: text('The course has only {count} lessons.', '这门课只有 {count} 节。'),
  nothingLeft: text(
    'All {count} lessons are done, so none is left for these times. Name the next course.',
    '全部 {count} 节课都已上完，没有可排的课。请填写下一门课程。',
  ),
  teacherUnavailable: text(
    '{teacher} does not teach this course, or is not taking bookings. Change that under Teachers.',
    '{teacher} 不教这门课，或暂不接受预约。请在“老师”里修改。',
  ),
  takenInFile: text('{teacher} already teaches row {other} at {time}.', '{teacher} 在 {time} 已有第 {other} 行的课。'),
  taken: text('{teacher} already has a weekly lesson at {time}.', '{teacher} 在 {time} 已有每周固定的课。'),
  childBusy: text(
    'The child has another weekly lesson that overlaps {time}.',
    '孩子的另一节每周固定课与 {time} 重叠。',
  ),
  tooManyTimes: text('A course takes at most {max} weekly times.', '一门课每周最多 {max} 个时间。'),
  noGroup: text(
    '{teacher} has no running group of this course at {time}. Open the group first.',
    '{teacher} 在 {time} 没有这门课正在进行的班级。请先开班。',
  ),
  groupFull: text('The group at {time} has no seat left.', '{time} 的班级已没有空位。'),
  twoGroups: text('{time} is in a second group of the same course.', '{time} 属于同一课程的另一个班级。'),
  refused: text('The times cannot be booked: {reason}', '无法排课：{reason}'),

  // Rows together
  familyDisagrees: text(
    'One family has two values: {second} here, and {first} in row {other}. Give the same on each of its rows, or give it once.',
    '同一个家庭有两个不同的值：这里是 {second}，第 {other} 行是 {first}。请各行保持一致，或只填一次。',
  ),
  twoBalances: text(
    "One family has two balances: {second} here, and {first} in row {other}. Give the whole family's balance on each of its rows, or give it once.",
    '同一个家庭有两个余额：这里是 {second}，第 {other} 行是 {first}。请在各行填写全家的总课时，或只填一次。',
  ),
  childDisagrees: text(
    'One child has two values: {second} here, and {first} in row {other}.',
    '同一个孩子有两个不同的值：这里是 {second}，第 {other} 行是 {first}。',
  ),
  tooManyChildren: text('A family has at most {max} children.', '一个家庭最多 {max} 个孩子。'),
  twoAccounts: text(
    'The e-mail address and the mobile number belong to two different accounts. Keep one of them.',
    '邮箱和手机号分属两个不同的账户。请只保留其中一个。',
  ),
  oneAccount: text(
    'This row and row {other} belong to one account. Give both the same e-mail address or mobile number.',
    '这一行和第 {other} 行属于同一个账户。请填写相同的邮箱或手机号。',
  ),
  locked: text(
    "This family's account is locked. Unlock it, or remove the weekly times.",
    '这个家庭的账户已锁定。请先解锁，或删除上课时间。',
  ),

  // Notes
  ignoredColumns: text('These columns are not read: {names}.', '以下各列不会读取：{names}。'),
  skippedRow: text('"{value}" is not a family, so the row is skipped.', '“{value}”不是家庭信息，已跳过这一行。'),
  balanceChanged: text(
    "The opening balance was imported as {before}, and the file now says {now}. It stays as it was: adjust the credit on the family's page.",
    '期初课时已按 {before} 导入，而文件里现在是 {now}。余额保持不变，如需修改请在家庭页面调整课时。',
  ),
  priceChanged: text(
    'The opening balance was imported with another price, or none. That stays as it was.',
    '期初课时导入时的金额与此不同，或没有金额。原记录保持不变。',
  ),
  priceUnused: text(
    'There is no balance for this price, so it is not recorded.',
    '没有对应的剩余课时，这笔金额不会记录。',
  ),
  addressUnused: text(
    "The family's account does not have {value}, and keeps its own contacts. They can be changed on the family's page.",
    '这个家庭的账户里没有 {value}，账户原有的联系方式保持不变。如需修改请到家庭页面。',
  ),
  deleted: text(
    'This child or family was deleted after an earlier import, and is not added again.',
    '这个孩子或家庭在之前导入后已被删除，不会再次添加。',
  ),
  childKept: text(
    '{nickname} is already there, with another birthday or none. That stays as it is.',
    '{nickname} 已存在，但生日与文件不同或未填写。原记录保持不变。',
  ),
  enrollmentKept: text(
    "The child already has this course, with other times or lessons done. It stays as it is: change it on the family's page.",
    '孩子已报名这门课，但上课时间或已上课时与文件不同。原记录保持不变，如需修改请到家庭页面。',
  ),
  teacherUnused: text('With no weekly times, the teacher is not recorded.', '没有上课时间，老师不会记录。'),
  doneInGroup: text(
    'A group follows its own place in the syllabus, so lessons done are not recorded.',
    '班课按班级的进度上课，已上课时不会记录。',
  ),
  waitsForCredit: text(
    'The balance does not cover the first lesson. The course is paused, and its times are held for {days} days.',
    '余额不够上第一节课。课程已暂停，上课时间保留 {days} 天。',
  ),
};

export type Cause = keyof typeof FINDING_TEXTS;
