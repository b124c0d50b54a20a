import './locale.ts';

export * as m from './paraglide/messages/_index.js';
