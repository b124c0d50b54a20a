import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import 'react-easy-crop/react-easy-crop.css';
import { upload as uploadFile } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { useTask } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import styles from './crop-sheet.module.css';
import { shrinkToAvatar } from './photo.ts';

const MAX_ZOOM = 4;

interface Props {
  photo: HTMLImageElement;
  onUploaded: (url: string) => void;
  onClose: () => void;
}

export function CropSheet({ photo, onUploaded, onClose }: Props): ReactNode {
  const [position, setPosition] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const upload = useTask(
    async (chosen: Area) => uploadFile('POST /student/uploadAvatar', await shrinkToAvatar(photo, chosen)),
    {
      onSuccess({ url }) {
        onUploaded(url);
        onClose();
      },
    },
  );

  return (
    <Sheet
      title={m.students_crop_title()}
      onClose={onClose}
      bottom={
        <Button busy={upload.pending || !area} onClick={() => area && upload.run(area)}>
          {m.students_crop_use()}
        </Button>
      }
    >
      <div className={styles.stage}>
        <Cropper
          image={photo.src}
          aspect={1}
          cropShape="round"
          showGrid={false}
          crop={position}
          zoom={zoom}
          maxZoom={MAX_ZOOM}
          keyboardStep={8}
          onCropChange={setPosition}
          onZoomChange={setZoom}
          onCropAreaChange={(_percent, pixels) => setArea(pixels)}
          cropperProps={{ role: 'application', 'aria-label': m.students_crop_area() }}
          disableAutomaticStylesInjection
        />
      </div>
      <div className={styles.zoom}>
        <ZoomOut size={20} />
        <input
          type="range"
          aria-label={m.students_crop_zoom()}
          min={1}
          max={MAX_ZOOM}
          step={0.05}
          value={zoom}
          onChange={(event) => setZoom(event.target.valueAsNumber)}
        />
        <ZoomIn size={20} />
      </div>
      <Note>{m.students_crop_how()}</Note>
    </Sheet>
  );
}
