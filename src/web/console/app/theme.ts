// Maps Mantine's colours onto the app's tokens, which already follow the theme, the edition and the school's colour.
import { colorsTuple, createTheme, type CSSVariablesResolver } from '@mantine/core';

/** `ink` is text, on a card or on `tint`. `fill` carries white text. */
const TONES = {
  brand: { ink: 'var(--brand)', tint: 'var(--brand-tint)', fill: 'var(--brand-fill)' },
  green: { ink: 'var(--good)', tint: 'var(--good-tint)', fill: '#14724a' },
  orange: { ink: 'var(--gold)', tint: 'var(--gold-tint)', fill: '#8f5800' },
  red: { ink: 'var(--danger)', tint: 'var(--danger-tint)', fill: 'var(--danger-fill)' },
  gray: { ink: 'var(--muted)', tint: 'var(--sunken)', fill: '#625f75' },
};

export const THEME = createTheme({
  primaryColor: 'brand',
  colors: { brand: colorsTuple(TONES.brand.fill) },
  fontFamily: 'Nunito, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", system-ui, sans-serif',
  fontSizes: { xs: '0.8125rem', sm: '0.9375rem' },
  headings: { fontWeight: '800' },
  radius: { md: '10px', lg: '16px' },
  defaultRadius: 'md',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none' } },
    Fieldset: { styles: { legend: { fontWeight: 700, paddingInline: 0 } } },
    Paper: { defaultProps: { withBorder: true, radius: 'lg' } },
    Table: { defaultProps: { verticalSpacing: 8 } },
  },
});

const COLORS = {
  body: 'var(--surface)',
  text: 'var(--text)',
  dimmed: 'var(--muted)',
  placeholder: 'var(--muted)',
  anchor: 'var(--brand)',
  error: 'var(--danger)',
  default: 'var(--surface)',
  'default-hover': 'var(--sunken)',
  'default-color': 'var(--text)',
  disabled: 'var(--sunken)',
  ...Object.fromEntries(
    Object.entries(TONES).flatMap(([name, { ink, tint, fill }]) => [
      ...['text', 'light-color', 'outline'].map((use) => [`${name}-${use}`, ink] as const),
      ...['light', 'light-hover', 'outline-hover'].map((use) => [`${name}-${use}`, tint] as const),
      ...['filled', 'filled-hover'].map((use) => [`${name}-${use}`, fill] as const),
    ]),
  ),
};

/** Mantine's components take their grounds and lines from `gray` in the light theme, and from `dark` in the dark. */
export const tokenColors: CSSVariablesResolver = () => ({
  variables: {},
  light: variablesOf({
    ...COLORS,
    black: 'var(--text)',
    'default-border': '#d8d3c8',
    'gray-0': 'var(--page)',
    'gray-1': 'var(--sunken)',
    'gray-2': 'var(--line)',
    'gray-3': 'var(--line)',
  }),
  dark: variablesOf({
    ...COLORS,
    'default-border': 'var(--raised)',
    'dark-0': 'var(--text)',
    'dark-1': 'var(--muted)',
    'dark-2': 'var(--muted)',
    'dark-3': 'var(--control-line)',
    'dark-4': 'var(--line)',
    'dark-5': 'var(--raised)',
    'dark-6': 'var(--sunken)',
    'dark-7': 'var(--surface)',
    'dark-8': 'var(--sunken)',
  }),
});

function variablesOf(colors: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(colors).map(([name, color]) => [`--mantine-color-${name}`, color]));
}
