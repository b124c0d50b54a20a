/** Records hold these URLs, so a file in assets/defaults is never renamed or removed. */
export const DEFAULT_PICTURES = {
  cover: { ENGLISH: '/api/defaults/english.svg', MATH: '/api/defaults/math.svg' },
  teacher: '/api/defaults/teacher.svg',
  certificate: '/api/defaults/certificate.svg',
};
