import { useColorScheme } from '@mantine/hooks';
import { useLayoutEffect } from 'react';
import { applyShades } from '../../shared/brand.ts';
import type { Theme } from '../../shared/theme.ts';
import { useBrand } from '../../shared/use-brand.ts';

/** Tells tokens.css the device's theme, the edition and the school's colour. Returns the theme, for Mantine. */
export function useDeviceTheme(): Theme {
  const theme = useColorScheme('light', { getInitialValueInEffect: false });
  const { shades } = useBrand();
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, edition: __EDITION__ });
    applyShades({ shades });
  }, [theme, shades]);
  return theme;
}
