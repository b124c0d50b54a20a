import type { courseEndpoints } from '../../../contract/endpoints/console/courses.ts';
import { changeSyllabus } from '../../flows/catalog/change-syllabus.ts';
import { addCourse, addSerie, changeCourse, deleteCourse } from '../../flows/catalog/edit-course.ts';
import { eraseSerie, putInOrder, updateCourse, updateSerie } from '../../modules/catalog/edit-catalog.ts';
import { viewCourseList, viewEditedCourse, viewSerieList } from '../../views/console/courses.ts';
import { done, type Handlers } from '../handler.ts';

export const courseHandlers: Handlers<typeof courseEndpoints> = {
  'GET /console/series': viewSerieList,
  'POST /console/serie': async (ctx, serie) => ({ id: await addSerie(ctx, serie) }),
  'PUT /console/serie': (ctx, { serieId, ...changes }) => done(updateSerie(ctx, serieId, changes)),
  'DELETE /console/serie': (ctx, { serieId }) => done(eraseSerie(ctx, serieId)),
  'PUT /console/series/order': (ctx, { serieIds }) => done(putInOrder(ctx, 'series', serieIds)),

  'GET /console/courses': viewCourseList,
  'PUT /console/courses/order': (ctx, { courseIds }) => done(putInOrder(ctx, 'courses', courseIds)),
  'GET /console/course': (ctx, { courseId }) => viewEditedCourse(ctx, courseId),
  'POST /console/course': async (ctx, course) => ({ id: await addCourse(ctx, course) }),
  'PUT /console/course': (ctx, changes) => done(changeCourse(ctx, changes)),
  'PUT /console/course/syllabus': (ctx, syllabus) => done(changeSyllabus(ctx, syllabus)),
  'PUT /console/course/archived': (ctx, { courseId, archived }) => done(updateCourse(ctx, courseId, { archived })),
  'DELETE /console/course': (ctx, { courseId }) => done(deleteCourse(ctx, courseId)),
};
