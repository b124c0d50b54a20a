import { Group, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { CourseSlides, EditedCourse, NamedSlide } from '../../../../../contract/api.ts';
import { MAX_FILES_AT_ONCE, MAX_SLIDES } from '../../../../../contract/slide-limits.ts';
import { orderOf } from '../../../../../contract/slide-order.ts';
import { messageOf } from '../../../../shared/api-error.ts';
import { api } from '../../../../shared/api.ts';
import { m } from '../../../../shared/messages.ts';
import { queryClient } from '../../../../shared/query-client.ts';
import { toast } from '../../../../shared/toasts.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { inMyLanguage } from '../../../ui/localized-field.tsx';
import { useUnsaved } from '../../../ui/unsaved.ts';
import { BatchRow } from './batch-row.tsx';
import { makeBatches, sourcesOf, type Batch } from './batches.ts';
import { ChooseButton, Limits, Problems, StageBar } from './parts.tsx';
import { inspectFiles, sumPages } from './sources.ts';
import { uploadPages } from './upload-pages.ts';
import { useWork, type Steps } from './use-work.ts';

interface Props extends Pick<CourseSlides, 'storage'> {
  course: EditedCourse;
  slidesOf: (lessonId: string) => NamedSlide[];
  onClose: () => void;
}

/** Nothing is uploaded until she has seen which file goes where. Each lesson is then saved whole, in turn. */
export function CourseSlidesDialog({ course, slidesOf, storage, onClose }: Props): ReactNode {
  const [batches, setBatches] = useState<Batch[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [failure, setFailure] = useState<string>();
  const { stage, run } = useWork();
  const lessons = course.units.flatMap((unit) => unit.lessons);
  const choices = lessons.map(({ id, number, name }) => ({ value: id, label: `${number}. ${inMyLanguage(name)}` }));
  const plan = lessons
    .map(({ id }) => ({ lessonId: id, sources: sourcesOf(batches, id) }))
    .filter(({ sources }) => sources.length > 0);
  const pages = sumPages(plan.flatMap(({ sources }) => sources));
  const leftOut = batches.flatMap(({ lessonId, sources }) => (lessonId ? [] : sources)).length;
  const isBusy = stage !== undefined;
  useUnsaved(plan.length > 0);

  async function read(files: File[], { signal, begin, step }: Steps): Promise<void> {
    if (files.length > MAX_FILES_AT_ONCE) {
      setProblems([m.deck_too_many_files({ max: MAX_FILES_AT_ONCE })]);
      return;
    }
    begin(m.deck_reading(), files.length);
    const found = await inspectFiles(files, signal, step);
    setProblems(found.problems);
    setFailure(undefined);
    setBatches(makeBatches(found.sources, course.units));
  }

  /** Returns the reason if it stopped early. */
  async function saveEach({ signal, begin, step }: Steps): Promise<string | undefined> {
    begin(m.deck_uploading(), pages);
    for (const { lessonId, sources } of plan) {
      const added: NamedSlide[] = [];
      const stopped = await uploadPages(lessonId, sources, signal, (slide) => {
        added.push(slide);
        step();
      });
      if (stopped || signal.aborted) return stopped;
      await api('PUT /console/lesson/slides', { lessonId, ...orderOf(added), was: { ...orderOf(slidesOf(lessonId)) } });
      setBatches((all) => all.map((batch) => (batch.lessonId === lessonId ? { ...batch, isSaved: true } : batch)));
    }
    return undefined;
  }

  async function save(steps: Steps): Promise<void> {
    setFailure(undefined);
    const stopped = await saveEach(steps).catch(messageOf);
    await queryClient.invalidateQueries();
    if (steps.signal.aborted) return;
    if (stopped) {
      setFailure(`${stopped} ${m.deck_go_on()}`);
      return;
    }
    toast(m.console_saved);
    onClose();
  }

  const choose = (files: File[]): void => run((steps) => read(files, steps));
  return (
    <FormDialog
      title={m.deck_of_course()}
      size="xl"
      action={{ pending: isBusy, refusal: failure, isEdited: plan.length > 0 }}
      disabled={plan.length === 0 || plan.some(({ sources }) => sumPages(sources) > MAX_SLIDES)}
      onSubmit={() => run(save)}
      onClose={onClose}
    >
      <Text size="sm">{m.deck_course_hint()}</Text>
      <Group>
        <ChooseButton label={m.deck_choose_files()} disabled={isBusy} onChoose={choose} />
        <ChooseButton label={m.deck_choose_folder()} isFolder disabled={isBusy} onChoose={choose} />
      </Group>
      <Limits storage={storage} />
      <Problems problems={problems} />
      {batches.length > 0 && (
        <>
          <Table layout="fixed">
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{m.deck_file()}</Table.Th>
                <Table.Th>{m.deck_lesson()}</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {batches.map((batch, index) => (
                <BatchRow
                  key={index}
                  {...{ batch, choices }}
                  together={sourcesOf(batches, batch.lessonId)}
                  replaced={slidesOf(batch.lessonId)}
                  disabled={isBusy}
                  onChoose={(lessonId) =>
                    setBatches(batches.map((each) => (each === batch ? { ...each, lessonId } : each)))
                  }
                />
              ))}
            </Table.Tbody>
          </Table>
          <Text size="sm" fw={600}>
            {m.deck_summary({ lessons: plan.length, pages })} {leftOut > 0 && m.deck_left_out({ count: leftOut })}
          </Text>
        </>
      )}
      <StageBar stage={stage} />
    </FormDialog>
  );
}
