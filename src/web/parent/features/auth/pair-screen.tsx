import { useId, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import popper from '../../../../../assets/art/party-popper.svg';
import type { Device } from '../../../../contract/api.ts';
import { MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { PAIRING_CODE_DIGITS, readPairingCode } from '../../../../contract/learn-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert, Callout } from '../../ui/alert.tsx';
import { Button, ButtonAnchor } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Art } from '../../ui/pictures.tsx';
import { StepList } from '../../ui/step-list.tsx';
import { trimmed } from '../../ui/text-rules.ts';
import { useBack } from '../../ui/use-back.ts';
import styles from './devices.module.css';

/** It reads nothing from its address: a link that filled in the code could pair a stranger's device. */
export function PairScreen(): ReactNode {
  const [device, setDevice] = useState<Device>();
  return device ? <Paired device={device} /> : <PairForm onPaired={setDevice} />;
}

function PairForm({ onPaired }: { onPaired: (device: Device) => void }): ReactNode {
  const formId = useId();
  const pair = useAction('POST /device/pair', { inline: true, onSuccess: onPaired });
  const { register, handleSubmit, formState } = useForm({ defaultValues: { pairingCode: '', name: '' } });
  const digits = { count: PAIRING_CODE_DIGITS };

  return (
    <Page
      title={m.pair_title()}
      back
      bottom={
        <Button type="submit" form={formId} busy={pair.pending}>
          {m.pair_submit()}
        </Button>
      }
    >
      <Alert message={pair.refusal} />
      <StepList>
        <li>
          <div className={styles.step}>
            <strong>{m.pair_how()}</strong>
            <CopyField label={m.learn_title()} text={`${location.origin}/learn`} />
          </div>
        </li>
        <li>
          <div className={styles.step}>
            <strong>{m.pair_then_type()}</strong>
            <Callout tone="gold">{m.pair_warning()}</Callout>
            <Form
              id={formId}
              onSubmit={handleSubmit(({ pairingCode, name }) => pair.run({ pairingCode, name: name || null }))}
            >
              <TextField
                label={m.pair_code()}
                className={styles.code}
                inputMode="numeric"
                autoComplete="off"
                placeholder={m.pair_code_shape(digits)}
                error={formState.errors.pairingCode?.message}
                {...register('pairingCode', {
                  validate: (typed) => Boolean(readPairingCode(typed)) || m.pair_code_malformed(digits),
                })}
              />
              <TextField
                label={m.pair_name()}
                autoComplete="off"
                maxLength={MAX_NAME_LENGTH}
                placeholder={m.pair_name_example()}
                {...register('name', trimmed)}
              />
            </Form>
          </div>
        </li>
      </StepList>
      <Note>{m.devices_reach()}</Note>
      <ButtonAnchor href="/learn" variant="plain">
        {m.pair_use_this()}
      </ButtonAnchor>
    </Page>
  );
}

function Paired({ device }: { device: Device }): ReactNode {
  const goBack = useBack();
  return (
    <Page title={m.pair_title()} back bottom={<Button onClick={goBack}>{m.pair_finish()}</Button>}>
      <Card role="alert" className={styles.paired}>
        <Art src={popper} size={96} />
        <h2>{m.pair_done({ name: device.name })}</h2>
        <p>{m.pair_done_next()}</p>
      </Card>
    </Page>
  );
}
