import { Input, Rating, SegmentedControl, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import type { Faults, Report } from './report.ts';

interface Props {
  report: Report;
  faults: Faults;
  asksAttendance: boolean;
  onChange: (edit: Partial<Report>) => void;
}

// The fields are of the size `md`, since an iPhone zooms in on smaller ones.
export function ReportFields({ report, faults, asksAttendance, onChange }: Props): ReactNode {
  return (
    <>
      {asksAttendance && (
        <SegmentedControl
          aria-label={m.teaching_attendance()}
          size="md"
          value={report.isAbsent ? 'absent' : 'present'}
          onChange={(value) => onChange({ isAbsent: value === 'absent' })}
          data={[
            { value: 'present', label: m.teaching_present() },
            { value: 'absent', label: m.teaching_absent() },
          ]}
        />
      )}
      {report.isAbsent ? (
        <Text size="sm">{m.teaching_absent_text()}</Text>
      ) : (
        <>
          <Input.Wrapper label={m.teaching_stars()} labelElement="div" size="md" error={faults.star}>
            <Rating
              role="radiogroup"
              aria-label={m.teaching_stars()}
              size={40}
              color="orange.7"
              value={report.star}
              getSymbolLabel={(count) => m.teaching_stars_of_five({ count })}
              onChange={(star) => onChange({ star })}
            />
          </Input.Wrapper>
          <Textarea
            label={m.teaching_comment()}
            size="md"
            autosize
            minRows={3}
            value={report.remark}
            error={faults.remark}
            onChange={({ target }) => onChange({ remark: target.value })}
          />
          <Textarea
            label={m.teaching_links()}
            placeholder={m.teaching_links_hint()}
            size="md"
            autosize
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={report.links}
            error={faults.links}
            onChange={({ target }) => onChange({ links: target.value })}
          />
        </>
      )}
    </>
  );
}
