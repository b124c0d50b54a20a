/** The name and colours that a school shows until it has its own. The shades are those of the app's ui/tokens.css. */
export const EDITIONS = {
  school: {
    name: 'Chalkbird',
    brandColor: '#5143D9',
    darkShades: { darkInk: '#ABA2FF', darkTint: '#2E2A55', darkFill: '#6154E8' },
  },
  messaging: {
    name: 'Chalkbird Mini',
    brandColor: '#0B7A43',
    darkShades: { darkInk: '#6FDC9F', darkTint: '#173A2A', darkFill: '#0D8348' },
  },
};
