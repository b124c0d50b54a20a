import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { marked, type MarkedToken } from 'marked';
import { expect, test } from 'vitest';

const listFiles = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));

const PAGES = ['README.md', 'NOTICE.md', ...listFiles('docs').filter((file) => file.endsWith('.md'))];
const SOURCES = [...readdirSync('.'), ...['src', 'tests', 'scripts', 'messages', 'bench'].flatMap(listFiles)];
const SOURCE_PATH = /^(?:[\w.-][\w./-]*\.(?:tsx?|css)|(?:src|tests|scripts|messages|bench)\/[\w./-]+)$/;

function tokensOf(markdown: string) {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token as MarkedToken));
  return tokens;
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string) {
  const slugger = new Slugger();
  return tokensOf(readFileSync(page, 'utf8')).flatMap((token) =>
    token.type === 'heading' ? slugger.slug(token.text) : [],
  );
}

function brokenLinks(page: string, markdown: string) {
  return tokensOf(markdown)
    .flatMap((token) => (token.type === 'link' || token.type === 'image' ? token.href : []))
    .filter((href) => !URL.canParse(href))
    .filter((href) => {
      const [path, anchor] = decodeURI(href).split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !(statSync(target).isFile() && anchorsOf(target).includes(anchor)));
    });
}

/** A page may name a file by the end of its path, such as `planner/plan.ts`. */
function missingSources(markdown: string) {
  return tokensOf(markdown)
    .flatMap((token) => (token.type === 'codespan' && SOURCE_PATH.test(token.text) ? token.text : []))
    .filter((path) => !SOURCES.some((file) => `/${file}`.endsWith(`/${path.replace(/\/$/, '')}`)));
}

test.each(PAGES)('%s names only pages, headings, pictures and source files that exist', (page) => {
  const markdown = readFileSync(page, 'utf8');
  expect([...brokenLinks(page, markdown), ...missingSources(markdown)]).toEqual([]);
});

test('a missing page, heading, picture or source file is found', () => {
  const markdown = '[a](gone.md) [b](rules.md#gone) [c](rules.md#words) ![d](gone.png) `planner/gone.ts` `plan.ts`';
  expect(brokenLinks('docs/api.md', markdown)).toEqual(['gone.md', 'rules.md#gone', 'gone.png']);
  expect(missingSources(markdown)).toEqual(['planner/gone.ts']);
});
