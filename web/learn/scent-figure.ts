// Lesson 3's figure of diffusion on a million cells. It starts when it is first seen, and rests when hidden.
import { type Cell, type Ground, ScentShader } from './scent-shader';

const width = 1280;
const height = 800;
const mostSweepsInAFrame = 32;
const slowFrameMilliseconds = 40;
const arrows: Record<string, Cell | undefined> = {
  ArrowLeft: [-16, 0],
  ArrowRight: [16, 0],
  ArrowUp: [0, -16],
  ArrowDown: [0, 16],
};

/** Staggered walls, lying and standing by turns. */
function makeGround(): Ground {
  const walls = new Uint8Array(width * height);
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 8; column++) {
      const length = 30 + 12 * ((3 * column + 2 * row) % 5);
      const [across, down] = (row + column) % 2 === 0 ? [length, 5] : [5, length];
      const [x, y] = [80 + 160 * column, 80 + 160 * row];
      for (let line = y - down; line < y + down; line++) {
        walls.fill(255, line * width + x - across, line * width + x + across);
      }
    }
  }
  return { width, height, walls };
}

const section = document.querySelector('[data-shader]') as HTMLElement;
const part = <Part extends HTMLElement>(selector: string) => section.querySelector(selector) as Part;
const canvas = part<HTMLCanvasElement>('canvas');
const ground = makeGround();

function showThatThereIsNoGpu(): void {
  part('[data-with-gpu]').hidden = true;
  part('[data-without-gpu]').hidden = false;
}

class ScentFigure {
  private readonly shader: ScentShader;
  private playing = false;
  private visible = true;
  private frame = 0;
  private sweeps = 0;
  private sweepsInAFrame = 1;

  constructor(shader: ScentShader) {
    this.shader = shader;
    shader.goal = [width / 2, height / 2 - 60];
    this.listen();
    this.setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
    this.show();
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    this.schedule();
  }

  private listen(): void {
    part('[data-play]').addEventListener('click', () => this.setPlaying(!this.playing));
    part('[data-clear]').addEventListener('click', () => {
      this.shader.clear();
      this.sweeps = 0;
      this.show();
    });
    const follow = ({ offsetX, offsetY }: MouseEvent) =>
      this.moveGoal([(offsetX * width) / canvas.clientWidth, (offsetY * height) / canvas.clientHeight]);
    canvas.addEventListener('click', follow);
    canvas.addEventListener('pointermove', (event) => event.buttons === 1 && follow(event));
    canvas.addEventListener('keydown', (event) => {
      const step = arrows[event.key];
      if (!step) return;
      event.preventDefault();
      this.moveGoal([this.shader.goal[0] + step[0], this.shader.goal[1] + step[1]]);
    });
  }

  /** It stays out of walls, where it would give off nothing. */
  private moveGoal(place: Cell): void {
    const [x, y] = place.map(Math.floor);
    if (x < 0 || x >= width || ground.walls[y * width + x] !== 0) return;
    this.shader.goal = [x, y];
    if (!this.playing) this.show();
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    part('[data-play]').textContent = playing ? 'Pause' : 'Play';
    this.schedule();
  }

  private schedule(previous?: number): void {
    cancelAnimationFrame(this.frame);
    if (!this.playing || !this.visible) return;
    this.frame = requestAnimationFrame((now) => {
      this.advance(now - (previous ?? now));
      this.schedule(now);
    });
  }

  /** Does as many sweeps as keep the page smooth, which is few where the processor stands in for a GPU. */
  private advance(milliseconds: number): void {
    this.shader.sweep(this.sweepsInAFrame);
    this.sweeps += this.sweepsInAFrame;
    this.sweepsInAFrame =
      milliseconds > slowFrameMilliseconds
        ? Math.ceil(this.sweepsInAFrame / 2)
        : Math.min(this.sweepsInAFrame + 1, mostSweepsInAFrame);
    this.show();
  }

  private show(): void {
    this.shader.paint();
    part('output').textContent = this.sweeps.toLocaleString('en');
  }
}

let figure: ScentFigure | undefined;
const watcher = new IntersectionObserver((entries) => {
  const visible = entries[entries.length - 1].isIntersecting;
  if (figure || !visible) return figure?.setVisible(visible);
  const shader = ScentShader.on(canvas, ground);
  if (shader) figure = new ScentFigure(shader);
  else showThatThereIsNoGpu();
});
watcher.observe(canvas);
canvas.addEventListener('webglcontextlost', showThatThereIsNoGpu);
