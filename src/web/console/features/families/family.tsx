import { Button } from '@mantine/core';
import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import type { FamilyProfile } from '../../../../contract/api.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { m } from '../../../shared/messages.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';

export const FamilyContext = createContext<FamilyProfile | null>(null);

/** The family whose page this is. */
export function useFamily(): FamilyProfile {
  const family = use(FamilyContext);
  if (!family) throw new Error("A part of a family's page was drawn outside it.");
  return family;
}

interface Props extends ComponentProps<typeof DialogButton> {
  /** Offers the button on a deleted account too, since a flagged payment must still be settled. */
  evenIfDeleted?: boolean;
}

/** Opens a dialog that changes something, which a deleted account does not offer. */
export function ChangeButton({ evenIfDeleted, ...button }: Props): ReactNode {
  return (!useFamily().deleted || evenIfDeleted) && <DialogButton variant="default" size="xs" {...button} />;
}

interface RowProps extends ComponentProps<typeof DialogButton> {
  /** Tells a screen reader which row it belongs to. */
  about: string;
}

export function RowButton({ about, ...button }: RowProps): ReactNode {
  const name = m.families_button_about({ button: button.label, about });
  return <ChangeButton variant="subtle" size="compact-sm" aria-label={name} {...button} />;
}

interface ActProps extends Pick<RowProps, 'label' | 'about'> {
  pending: boolean;
  onAct: () => void;
}

/** A row's button that needs no form. It stays focusable while pending, so that a confirmation can return to it. */
export function RowAction({ label, about, pending, onAct }: ActProps): ReactNode {
  if (useFamily().deleted) return null;
  return (
    <Button
      variant={pending ? 'light' : 'subtle'}
      size="compact-sm"
      aria-label={m.families_button_about({ button: label, about })}
      aria-disabled={pending}
      onClick={onFirstClick(onAct)}
    >
      {label}
    </Button>
  );
}

/** A parent who left her sign-up half done has only an address. */
export function nameOf(family: Pick<FamilyProfile, 'name' | 'nickname'>): string {
  return family.name || family.nickname || m.families_no_name();
}
