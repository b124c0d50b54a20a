import { Group, Image, Text } from '@mantine/core';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EditedSerie, ListedCourse } from '../../../../contract/api.ts';
import { api, mediaUrl } from '../../../shared/api.ts';
import { courseTypeLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { EmptyCard } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { inMyLanguage } from '../../ui/localized-field.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { NewCourseDialog } from './course-dialogs.tsx';
import { CourseStatus, SUBJECT_LABELS } from './labels.tsx';
import { OrderButtons } from '../../ui/order-buttons.tsx';
import { SerieDialog } from './serie-dialog.tsx';

export function CoursesScreen(): ReactNode {
  const series = useApi('GET /console/series', {});
  const courses = useApi('GET /console/courses', {});
  return (
    <Page
      title={m.catalog_courses()}
      hint={m.catalog_courses_hint()}
      actions={<DialogButton label={m.catalog_add_serie()}>{(close) => <SerieDialog onClose={close} />}</DialogButton>}
    >
      {series.data?.length === 0 && <EmptyCard icon={BookOpen}>{m.catalog_no_series()}</EmptyCard>}
      <Loaded query={series}>
        {(all) => (
          <Loaded query={courses}>
            {(loaded) =>
              all.map((serie) => (
                <SerieSection
                  key={serie.id}
                  serie={serie}
                  series={all}
                  courses={loaded.filter(({ serieId }) => serieId === serie.id)}
                />
              ))
            }
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function SerieSection({
  serie,
  series,
  courses,
}: {
  serie: EditedSerie;
  series: EditedSerie[];
  courses: ListedCourse[];
}): ReactNode {
  const name = inMyLanguage(serie.name);
  const reorder = useAction('PUT /console/series/order');
  const ids = series.map(({ id }) => id);
  const actions = (
    <>
      <DialogButton label={m.catalog_add_course()} variant="light" size="xs">
        {(close) => <NewCourseDialog serieId={serie.id} onClose={close} />}
      </DialogButton>
      <DialogButton label={m.console_edit()} aria-label={m.catalog_edit_named({ name })} variant="default" size="xs">
        {(close) => <SerieDialog serie={serie} onClose={close} />}
      </DialogButton>
      {courses.length === 0 && (
        <ConfirmButton
          size="xs"
          label={m.catalog_delete()}
          title={m.catalog_delete_named({ name })}
          text={m.catalog_delete_text()}
          task={() => api('DELETE /console/serie', { serieId: serie.id })}
        />
      )}
      <OrderButtons
        name={name}
        items={ids}
        index={series.indexOf(serie)}
        onReorder={(serieIds) => reorder.run({ serieIds, was: { serieIds: ids } })}
      />
    </>
  );
  const hint = (
    <Group gap="xs">
      {SUBJECT_LABELS[serie.subject]()}
      {!serie.visible && <StatusBadge color="gray">{m.catalog_hidden()}</StatusBadge>}
    </Group>
  );
  return (
    <Section title={name} hint={hint} actions={actions}>
      <CourseTable label={name} courses={courses} />
    </Section>
  );
}

function CourseTable({ label, courses }: { label: string; courses: ListedCourse[] }): ReactNode {
  const reorder = useAction('PUT /console/courses/order');
  const ids = courses.map(({ id }) => id);
  return (
    <DataTable
      label={label}
      rows={courses}
      empty={m.catalog_no_courses()}
      columns={[
        {
          title: m.catalog_course(),
          cell: ({ id, name, cover }) => (
            <Group gap="sm" wrap="nowrap" w={{ base: 170, md: 260 }}>
              <Image src={mediaUrl(cover)} alt="" w={48} h={32} radius="sm" />
              <TextLink to={`/courses/${id}`}>{name}</TextLink>
            </Group>
          ),
        },
        { title: m.catalog_status(), cell: (course) => <CourseStatus course={course} /> },
        {
          title: m.catalog_type(),
          cell: ({ trial, type }) => (
            <Text inherit w={84}>
              {trial ? m.catalog_trial() : courseTypeLabel(type)}
            </Text>
          ),
        },
        { title: m.catalog_lessons(), kind: 'figure', cell: ({ lessonCount }) => lessonCount },
        { title: m.catalog_credits(), kind: 'figure', cell: ({ credits }) => credits },
        { title: m.catalog_enrolled(), kind: 'figure', cell: ({ enrolled }) => enrolled },
        {
          title: m.console_actions(),
          kind: 'buttons',
          cell: ({ id, name }) => (
            <OrderButtons
              name={name}
              items={ids}
              index={ids.indexOf(id)}
              onReorder={(courseIds) => reorder.run({ courseIds, was: { courseIds: ids } })}
            />
          ),
        },
      ]}
    />
  );
}
