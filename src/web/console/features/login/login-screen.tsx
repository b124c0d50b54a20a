import { Button, Center, Divider, Group, Paper, SegmentedControl, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { School } from '../../../../contract/api.ts';
import { CONSOLE_LANGUAGES } from '../../../../contract/enums.ts';
import { api } from '../../../shared/api.ts';
import { currentLanguage, LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { writeStored } from '../../../shared/storage.ts';
import { useTask } from '../../../shared/use-action.ts';
import { roleLabel } from '../../ui/labels.ts';
import { SchoolMark, usePageTitle } from '../../ui/school-mark.tsx';
import { CodeLogin } from './code-login.tsx';
import { enter } from './enter.ts';
import { LinkLogin } from './link-login.tsx';

export function LoginScreen(): ReactNode {
  const school = useSchool().data;
  usePageTitle(m.console_login_title());

  return (
    <Center component="main" mih="100vh" p="md">
      <Paper p="xl" w={420} maw="100%">
        <Stack>
          <Group gap="sm">
            <SchoolMark height={36} />
          </Group>
          <Title order={1} size="h3">
            {m.console_login_title()}
          </Title>
          <LinkLogin otherwise={<CodeLogin />} />
          {school?.demo && school.demo.staff.length > 0 && <DemoLogins staff={school.demo.staff} />}
          <SegmentedControl
            aria-label={m.console_language()}
            data={CONSOLE_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            value={currentLanguage()}
            onChange={(language) => writeStored({ consoleLocale: language })}
          />
        </Stack>
      </Paper>
    </Center>
  );
}

function DemoLogins({ staff }: { staff: NonNullable<School['demo']>['staff'] }): ReactNode {
  const logIn = useTask(async (email: string) => {
    const { demoCode = '' } = await api('POST /console/auth/sendCode', { email });
    await enter(await api('POST /console/auth/code', { email, otp: demoCode }));
  });
  return (
    <>
      <Divider label={m.console_login_demo()} />
      <Group grow gap="xs">
        {staff.map(({ role, email }) => (
          <Button key={role} variant="light" px="xs" disabled={logIn.pending} onClick={() => logIn.run(email)}>
            {roleLabel(role)}
          </Button>
        ))}
      </Group>
    </>
  );
}
