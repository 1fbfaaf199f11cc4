// The header, and the links between lessons, that every page of the course shares.
import { html, nothing, render } from 'lit';
import { keepForOffline } from '../site/offline';
import { type Lesson, lessons } from './lessons';

const logo = new URL('../app/logo.svg', import.meta.url).href;

function fill(selector: string, contents: unknown): void {
  const place = document.querySelector<HTMLElement>(selector);
  if (place) render(contents, place);
}

function card(lesson: Lesson | undefined, lead: string): unknown {
  if (!lesson) return nothing;
  return html`<a class="card" href="${lesson.page}.html">
    <small>${lead}</small><strong>${lesson.title}</strong><span>${lesson.summary}</span>
  </a>`;
}

const present = lessons.findIndex(({ page }) => page === document.body.dataset.lesson);

fill(
  'body > header',
  html`<nav aria-label="Site">
    <a class="brand" href="../index.html"><img src=${logo} alt="" width="26" height="26" />Headoff</a>
    <a href="index.html">Lessons</a><a href="challenges.html">Challenges</a><a href="gallery.html">Gallery</a><a href="../index.html" class="roomy">Playground</a>
  </nav>`,
);
fill(
  '#lessons',
  lessons.map((lesson, index) => card(lesson, `Lesson ${index + 1}`)),
);
fill('#onward', [card(lessons[present - 1], 'Previous'), card(lessons[present + 1], 'Next')]);
keepForOffline('../');
