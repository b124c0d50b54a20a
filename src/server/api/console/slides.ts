import type { slideEditorEndpoints } from '../../../contract/endpoints/console/slides.ts';
import { MAX_SLIDE_MEGABYTES, MEGABYTE } from '../../../contract/slide-limits.ts';
import { uploadSlide } from '../../flows/catalog/upload-slide.ts';
import { setSlides } from '../../modules/slides/edit-slides.ts';
import { viewCourseSlides, viewMeetingSlides } from '../../views/console/slides.ts';
import { done, type Handlers } from '../handler.ts';
import type { UploadLimit } from '../request.ts';
import { readSlideOrder } from '../whole-records.ts';

const PAGE_LIMIT: UploadLimit = { bytes: MAX_SLIDE_MEGABYTES * MEGABYTE, refusal: 'SLIDE_TOO_LARGE' };

export const slideEditorHandlers: Handlers<typeof slideEditorEndpoints> = {
  'GET /console/course/slides': (ctx, { courseId }) => viewCourseSlides(ctx, courseId),
  'POST /console/lesson/slide': (ctx, page) => uploadSlide(ctx, page, () => ctx.readUpload(PAGE_LIMIT)),
  'PUT /console/lesson/slides': async (ctx, changes) =>
    done(setSlides(ctx, changes.lessonId, { ...(await readSlideOrder(ctx, changes)), ...changes })),
  'GET /console/teaching/slides': (ctx, { meetingId }) => viewMeetingSlides(ctx, meetingId),
};
