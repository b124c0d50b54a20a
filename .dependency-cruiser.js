const SERVER_LAYERS = [
  'cli',
  'school-server\\.ts',
  'open-school\\.ts',
  'api',
  'jobs\\.ts|demo|classroom',
  'flows|views',
  'planner',
  'modules',
  'platform',
];

const MODULE_LAYERS = [
  'school|images|files|notices|catalog',
  'accounts|slides|home',
  'students|teachers|credits|coupons|referrals|staff',
  'enrollments|recharges|families',
  'groups',
  'slots',
  'arrangements|waitlists',
  'import|reports|classroom|homework|pay',
  'refunds|announcements',
  'erasure',
].reverse();

/** From the top down: nothing imports a layer above its own. */
function oneWay(name, root, layers) {
  return layers.slice(1).map((layer, index) => ({
    name,
    severity: 'error',
    from: { path: `^${root}/(${layer})(/|$)` },
    to: { path: `^${root}/(${layers.slice(0, index + 1).join('|')})(/|$)` },
  }));
}

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...oneWay('server-layers', 'src/server', SERVER_LAYERS),
    ...oneWay('module-layers', 'src/server/modules', MODULE_LAYERS),
    ...oneWay('web-layers', 'src/web', [
      '(parent|console|learn)/(main|routes|screens)\\.tsx?',
      '(parent|console|learn)/app',
      '(parent|console|learn)/features',
      '(parent|console|learn)/ui',
      'shared',
    ]),
    forbid('views-only-read', { path: '^src/server/views' }, { path: '^src/server/flows' }),
    forbid('flows-do-not-present', { path: '^src/server/flows' }, { path: '^src/server/views' }),
    forbid(
      'features-stand-alone',
      { path: '^src/web/(parent|console|learn)/features/([^/]+)/' },
      { path: '^src/web/$1/features/', pathNot: '^src/web/$1/features/$2/' },
    ),
    forbid(
      'separate-bundles',
      { path: '^src/web/(parent|console)/' },
      { path: '^src/web/(parent|console|learn)/', pathNot: ['^src/web/$1/', '^src/web/parent/ui/tokens\\.css$'] },
    ),
    forbid(
      'learn-borrows-only-the-kit',
      { path: '^src/web/learn/' },
      { path: '^src/web/(parent|console)/', pathNot: '^src/web/parent/ui/' },
    ),
    forbid('contract-stands-alone', { path: '^src/contract' }, { path: '^src/(server|web)' }),
    forbid('server-knows-no-web', { path: '^src/server' }, { path: '^src/web' }),
    forbid('web-knows-no-server', { path: '^src/web' }, { path: '^src/server' }),
    forbid(
      'no-zod-in-the-browser',
      { path: '^src/web' },
      { path: '^src/contract/(api|fields|lists|endpoints/)|/zod/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('zone-rules-in-one-file', { pathNot: '^src/server/platform/zones\\.ts' }, { path: '/moment' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|paraglide' },
    exclude: { path: 'paraglide' },
    tsPreCompilationDeps: true,
  },
};
