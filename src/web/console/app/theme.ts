import { createTheme, type CSSVariablesResolver } from '@mantine/core';

/** Mantine's own shades of these are too pale for WCAG's contrast, on white and on their own tints. */
const INKS = {
  brand: '#4335c4',
  gray: '#454b52',
  red: '#b42318',
  green: '#146c2e',
  orange: '#9a3d00',
  blue: '#14579b',
};

export const THEME = createTheme({
  primaryColor: 'brand',
  colors: {
    brand: [
      '#f1efff',
      '#dedbfb',
      '#bab4f2',
      '#948aea',
      '#7467e3',
      '#6051de',
      '#5143d9',
      '#4335c4',
      '#3b2fb0',
      '#30279b',
    ],
  },
  fontFamily: 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  defaultRadius: 'md',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none' } },
    Fieldset: { styles: { legend: { fontWeight: 600, paddingInline: 0 } } },
    Paper: { defaultProps: { withBorder: true } },
    Table: { defaultProps: { verticalSpacing: 'xs' } },
  },
});

export const readableColors: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-text': '#211f35',
    '--mantine-color-dimmed': '#5c6370',
    '--mantine-color-placeholder': '#6b7280',
    '--mantine-color-brand-light-hover': '#d5d1fa',
    '--mantine-color-error': INKS.red,
    ...Object.fromEntries(
      Object.entries(INKS).flatMap(([color, ink]) =>
        ['light-color', 'text', 'outline', ...(color === 'brand' ? [] : ['filled', 'filled-hover'])].map((use) => [
          `--mantine-color-${color}-${use}`,
          ink,
        ]),
      ),
    ),
  },
});
