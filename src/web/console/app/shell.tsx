import { AppShell, Badge, Burger, Divider, Group, NavLink, ScrollArea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Link, Outlet } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { useSchool } from '../../shared/queries.ts';
import { useMe } from '../ui/me.ts';
import { SchoolMark } from '../ui/school-mark.tsx';
import { AccountMenu } from './account-menu.tsx';
import { isOpenTo, type Screen } from './screen.ts';
import { UnsavedGuard } from './unsaved-guard.tsx';
import { ZoneOffer } from './zone-offer.tsx';

export function Shell({ screens }: { screens: Screen[] }): ReactNode {
  const me = useMe();
  const school = useSchool().data;
  const [isOpen, { toggle, close }] = useDisclosure();
  const entries = screens.flatMap((screen) =>
    screen.menu && isOpenTo(screen, me) ? [{ ...screen.menu, path: screen.path }] : [],
  );

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 216, breakpoint: 'sm', collapsed: { mobile: !isOpen } }}
      padding="md"
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger opened={isOpen} onClick={toggle} hiddenFrom="sm" size="sm" aria-label={m.console_menu()} />
          <SchoolMark height={28} />
          {school?.demo && (
            <Badge color="orange" visibleFrom="xs">
              {m.console_demo()}
            </Badge>
          )}
          <AccountMenu />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar aria-label={m.console_menu()}>
        <ScrollArea p="xs">
          {entries.map(({ path, label, icon: Icon, section }, index) => (
            <Fragment key={path}>
              {index > 0 && section !== entries[index - 1]?.section && <Divider my="xs" />}
              <NavLink
                component={Link}
                to={path}
                label={label()}
                leftSection={<Icon size={18} aria-hidden />}
                onClick={close}
                bdrs="md"
              />
            </Fragment>
          ))}
        </ScrollArea>
      </AppShell.Navbar>
      <AppShell.Main>
        <ZoneOffer />
        <Outlet />
        <UnsavedGuard />
      </AppShell.Main>
    </AppShell>
  );
}
