import { useId, type ReactNode, type Ref } from 'react';
import chick from '../../../../../assets/art/hatching-chick.svg';
import { mediaUrl } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FieldGroup } from '../../ui/fields.tsx';
import { Art, Avatar } from '../../ui/pictures.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './avatar-picker.module.css';
import { PhotoUpload } from './photo-upload.tsx';

const COLUMNS = 5;

interface Props {
  /** A ready-made avatar's or an uploaded photo's URL. Empty until one is chosen. */
  value: string;
  onChange: (avatar: string) => void;
  error?: string;
  /** The first choice, for a form to focus when none was made. */
  ref?: Ref<HTMLInputElement>;
}

export function AvatarPicker({ value, onChange, error, ref }: Props): ReactNode {
  const options = useApi('GET /studentAvatar/findAll', {});
  const group = useId();
  return (
    <FieldGroup label={m.students_avatar()} error={error}>
      <div className={styles.chosen}>
        {value ? <Avatar src={value} size={80} /> : <Art src={chick} size={80} className={styles.unchosen} />}
        <PhotoUpload onUploaded={onChange} />
      </div>
      <Loaded query={options} skeleton={<Skeleton heights={Array<number>(2 * COLUMNS).fill(62)} columns={COLUMNS} />}>
        {(avatars) => (
          <div className={styles.grid} style={{ gridTemplateColumns: `repeat(${COLUMNS}, 1fr)` }}>
            {avatars.map(({ id, url, name }, index) => (
              <label key={id}>
                <img src={mediaUrl(url)} alt={name} />
                <input
                  ref={index === 0 ? ref : undefined}
                  type="radio"
                  name={group}
                  checked={url === value}
                  onChange={() => onChange(url)}
                />
              </label>
            ))}
          </div>
        )}
      </Loaded>
    </FieldGroup>
  );
}
