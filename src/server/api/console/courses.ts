import type { courseEndpoints } from '../../../contract/endpoints/console/courses.ts';
import { changeSyllabus } from '../../flows/catalog/change-syllabus.ts';
import { addCourse, addSerie, changeCourse, deleteCourse } from '../../flows/catalog/edit-course.ts';
import { eraseSerie, putInOrder, updateCourse, updateSerie } from '../../modules/catalog/edit-catalog.ts';
import { viewCourseList, viewEditedCourse, viewSerieList } from '../../views/console/courses.ts';
import type { Handlers } from '../handler.ts';

export const courseHandlers: Handlers<typeof courseEndpoints> = {
  'GET /console/series': viewSerieList,
  'POST /console/serie': async (ctx, serie) => ({ id: await addSerie(ctx, serie) }),
  'PUT /console/serie': (ctx, { serieId, ...changes }) => updateSerie(ctx, serieId, changes).then(() => null),
  'DELETE /console/serie': (ctx, { serieId }) => eraseSerie(ctx, serieId).then(() => null),
  'PUT /console/series/order': (ctx, { serieIds }) => putInOrder(ctx, 'series', serieIds).then(() => null),

  'GET /console/courses': viewCourseList,
  'PUT /console/courses/order': (ctx, { courseIds }) => putInOrder(ctx, 'courses', courseIds).then(() => null),
  'GET /console/course': (ctx, { courseId }) => viewEditedCourse(ctx, courseId),
  'POST /console/course': async (ctx, course) => ({ id: await addCourse(ctx, course) }),
  'PUT /console/course': (ctx, changes) => changeCourse(ctx, changes).then(() => null),
  'PUT /console/course/syllabus': (ctx, syllabus) => changeSyllabus(ctx, syllabus).then(() => null),
  'PUT /console/course/archived': (ctx, { courseId, archived }) =>
    updateCourse(ctx, courseId, { archived }).then(() => null),
  'DELETE /console/course': (ctx, { courseId }) => deleteCourse(ctx, courseId).then(() => null),
};
