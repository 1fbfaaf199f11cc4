import { html, render, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Scene } from '../../wasm/engine/scene-types';
import { loadExamples, topics } from '../app/examples';
import { Editor } from '../editor/editor';
import { Snapshots } from '../editor/snapshot';
import { sharedEngine } from '../element/source';
import { darkTheme, lightTheme } from '../render/theme';
import './frame';

const size = { width: 480, height: 300 };
/** Late enough for things to be under way, and early enough for plans to lie ahead. */
const momentInSeconds = 1.5;

const camera = new Snapshots(size, 1.25);
const darkMode = matchMedia('(prefers-color-scheme: dark)');
const waiting = new Map<Element, Scene>();

async function drawThumbnail(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
  const engine = await sharedEngine();
  await engine.prepareFor(scene);
  const editor = new Editor(engine, engine.readScene(scene));
  editor.theme = darkMode.matches ? darkTheme : lightTheme;
  editor.seek(momentInSeconds);
  const picture = camera.draw(editor);
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  editor.dispose();
}

const approach = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      approach.unobserve(target);
      void drawThumbnail(target as HTMLCanvasElement, waiting.get(target) as Scene);
    }
  },
  { rootMargin: '300px' },
);
darkMode.addEventListener('change', () => {
  for (const canvas of waiting.keys()) approach.observe(canvas);
});

function card({ name, scene }: { name: string; scene: Scene }): TemplateResult {
  const watch = (canvas?: Element) => {
    if (!canvas) return;
    waiting.set(canvas, scene);
    approach.observe(canvas);
  };
  return html`<a class="card" href="../index.html?scene=${name}">
    <canvas width=${size.width} height=${size.height} aria-hidden="true" ${ref(watch)}></canvas>
    <strong>${scene.title}</strong><span>${scene.description}</span>
  </a>`;
}

const examples = await loadExamples();
const anchorOf = (topic: string) => topic.toLowerCase().replace(' ', '-');
render(
  html`<nav class="topics" aria-label="Topics">${topics.map((topic) => html`<a href="#${anchorOf(topic)}">${topic}</a>`)}</nav>
    ${topics.map(
      (topic) => html`<h2 id=${anchorOf(topic)}>${topic}</h2>
        <div class="cards">${examples.filter(({ scene }) => scene.topic === topic).map(card)}</div>`,
    )}`,
  document.querySelector('#gallery') as HTMLElement,
);
