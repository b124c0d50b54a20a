import { LifeBuoy, LogOut, Mic, MicOff, ScreenShare, ScreenShareOff, Video, VideoOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmSheet } from '../../../../parent/ui/sheet.tsx';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import { toast } from '../../../../shared/toasts.ts';
import { describeTroubles } from '../device-troubles.ts';
import type { Capture, Device } from '../media/capture.ts';
import { RoundButton } from '../round-button.tsx';
import type { RoomState, Session } from '../session/session.ts';
import styles from './room.module.css';

interface Props {
  session: Session;
  room: RoomState;
  onHelp: () => void;
  onLeave: () => void;
}

export function Controls({ session, room: { roster, lesson, clockOffset }, onHelp, onLeave }: Props): ReactNode {
  const { role, person } = roster.you;
  const [isAsking, setAsking] = useState(false);
  const isSilenced = roster.pupils.some((pupil) => pupil.person === person && pupil.muted);

  // A child may tap Leave by mistake, so leaving can ask for confirmation.
  function leave(): void {
    if (role !== 'WATCHER' && Date.now() + clockOffset < lesson.endsAt) setAsking(true);
    else onLeave();
  }

  return (
    <div className={styles.group}>
      {role !== 'WATCHER' && <Devices capture={session.capture} isSilenced={isSilenced} />}
      {role === 'TEACHER' && <ShareButton capture={session.capture} />}
      {role !== 'WATCHER' && <RoundButton icon={LifeBuoy} label={m.classroom_help()} onClick={onHelp} />}
      <RoundButton icon={LogOut} look="leave" label={m.classroom_leave()} onClick={leave} />
      {isAsking && (
        <ConfirmSheet
          title={m.classroom_leave_title()}
          confirm={m.classroom_leave()}
          danger
          onConfirm={onLeave}
          onClose={() => setAsking(false)}
        >
          <p>{m.classroom_leave_text()}</p>
        </ConfirmSheet>
      )}
    </div>
  );
}

function Devices({ capture, isSilenced }: { capture: Capture; isSilenced: boolean }): ReactNode {
  const { microphone, camera, isMuted } = useStore(capture.state);
  const isHeard = microphone !== null && !isMuted && !isSilenced;

  async function turnOn(device: Device): Promise<void> {
    await capture.open(device);
    const trouble = describeTroubles({ [device]: capture.state.get().troubles[device] });
    if (trouble) toast(trouble, 'danger');
  }

  function switchMicrophone(): void {
    if (isSilenced) toast(m.classroom_muted_by_teacher, 'danger');
    else capture.setMuted(isHeard);
    if (!microphone) void turnOn('microphone');
  }

  return (
    <>
      <RoundButton
        icon={isHeard ? Mic : MicOff}
        look={isHeard ? undefined : 'off'}
        label={isSilenced ? m.classroom_muted_by_teacher() : isHeard ? m.classroom_mute() : m.classroom_unmute()}
        onClick={switchMicrophone}
      />
      <RoundButton
        icon={camera ? Video : VideoOff}
        look={camera ? undefined : 'off'}
        label={camera ? m.classroom_camera_off() : m.classroom_camera_on()}
        onClick={() => (camera ? capture.stop('camera') : void turnOn('camera'))}
      />
    </>
  );
}

function ShareButton({ capture }: { capture: Capture }): ReactNode {
  const { screen } = useStore(capture.state);
  // No phone or tablet can share its screen from a browser.
  if (!('mediaDevices' in navigator && 'getDisplayMedia' in navigator.mediaDevices)) return null;
  if (screen)
    return (
      <RoundButton
        icon={ScreenShareOff}
        look="off"
        label={m.classroom_stop_sharing()}
        onClick={() => capture.stop('screen')}
      />
    );
  const share = (): void => void capture.shareScreen().catch(() => toast(m.classroom_not_shared, 'danger'));
  return <RoundButton icon={ScreenShare} label={m.classroom_share()} onClick={share} />;
}
