import * as icons from 'lucide-react';
import { m } from '../shared/messages.ts';
import type { Screen } from './app/screen.ts';

/** Every screen, in the order of the menu. */
export const SCREENS: Screen[] = [
  // Teaching

  // Day to day

  // Catalog

  // The school

  // Moving in
];
