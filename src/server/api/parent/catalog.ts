import type { catalogEndpoints } from '../../../contract/endpoints/catalog.ts';
import { languageOf, matchLocale } from '../../../contract/languages.ts';
import { viewCourses, viewSeries, viewSyllabus } from '../../views/catalog.ts';
import { found, type Handlers } from '../handler.ts';

export const catalogHandlers: Handlers<typeof catalogEndpoints> = {
  'GET /serie/findAllVisible': (ctx) => viewSeries(ctx, ctx.language),
  'GET /serie/findVisibleBySubject': (ctx, { subject }) => viewSeries(ctx, ctx.language, { subject }),
  'GET /serie/findById': async (ctx, { id }) => found((await viewSeries(ctx, ctx.language, { id }))[0]),
  'GET /course/findBySerieId': async (ctx, { serieId }) =>
    found((await viewSeries(ctx, ctx.language, { id: serieId }))[0]).courses,
  'GET /course/findById': async (ctx, { id }) => found((await viewCourses(ctx, ctx.language, id))[0]),
  'GET /course/findByIdAndLocale': async (ctx, { id, locale }) =>
    found((await viewCourses(ctx, languageOf(matchLocale([locale])), id))[0]),
  'GET /module/findDetailByCourseId': (ctx, { courseId }) => viewSyllabus(ctx, ctx.language, courseId),
};
