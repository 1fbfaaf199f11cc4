export { default } from './headoff.js';
