import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(globalThis.document.getElementById('app')).render(
  createElement(
    'main',
    null,
    createElement('h1', null, 'A bare React page'),
    createElement('p', null, 'No page that React draws can show sooner than this one.'),
  ),
);
