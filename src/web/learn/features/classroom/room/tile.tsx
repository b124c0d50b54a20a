import { MicOff } from 'lucide-react';
import type { ReactNode } from 'react';
import star from '../../../../../../assets/art/star.svg';
import type { Media } from '../../../../../contract/classroom/protocol.ts';
import { Art, Avatar } from '../../../../parent/ui/pictures.tsx';
import { m } from '../../../../shared/messages.ts';
import type { Remote } from '../media/conference.ts';
import { Picture, Sound } from '../player.tsx';
import styles from './people.module.css';

interface Props {
  name: string;
  avatar: string;
  /** Undefined while this person is not connected to this browser. */
  media?: Media;
  remote?: Remote;
  isYou?: boolean;
  ownCamera?: MediaStreamTrack | null;
  /** The person is in the room, but hidden from a watcher who has not been admitted yet. */
  isUnseen?: boolean;
  /** Muted by the teacher. */
  isMuted?: boolean;
  isSilent?: boolean;
  stars?: number;
  children?: ReactNode;
}

export function Tile(props: Props): ReactNode {
  const { name, avatar, media, remote, isYou, ownCamera, isMuted = false, isSilent = false, stars = 0 } = props;
  const note = noteOn(props);
  const picture = isYou ? ownCamera : media?.camera && remote?.camera;
  return (
    <section className={styles.tile} aria-label={name} data-away={!media}>
      <Avatar src={avatar} size={112} />
      {picture && (
        <Picture
          track={picture}
          label={isYou ? m.classroom_your_camera() : m.classroom_camera_of({ name })}
          // A stalled video is hidden, not unmounted, so that it is ready for the next frame.
          className={isYou ? styles.mirror : note ? styles.hidden : undefined}
        />
      )}
      {remote?.microphone && <Sound track={remote.microphone} isMuted={isMuted || isSilent} />}
      {note && <p className={styles.note}>{note}</p>}
      <div className={styles.foot}>
        <p className={styles.name}>
          <span>{name}</span>
          {media && (isMuted || !media.microphone) && <MicOff size={14} role="img" aria-label={m.classroom_muted()} />}
          {stars > 0 && (
            <b role="img" aria-label={m.classroom_stars_today({ count: stars })}>
              <Art src={star} size={14} />
              {stars}
            </b>
          )}
        </p>
        {props.children}
      </div>
    </section>
  );
}

function noteOn({ media, remote, isYou, isUnseen }: Props): string | null {
  if (isYou) return null;
  if (!media) return isUnseen ? null : m.classroom_not_here();
  if (!remote || remote.state === 'CONNECTING') return m.classroom_connecting();
  if (remote.state === 'UNREACHABLE') return m.classroom_unreachable();
  if (remote.state === 'UNSUPPORTED') return m.classroom_connection_none();
  return media.camera && remote.isStalled ? m.classroom_video_paused() : null;
}
