import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** Opens the built-in room in a new tab. It uses this page's host, where the login is stored. */
export function RoomButton({ url, ...button }: ButtonProps & { url: string }): ReactNode {
  return <Button component="a" href={new URL(url).pathname} target="_blank" px="sm" {...button} />;
}
