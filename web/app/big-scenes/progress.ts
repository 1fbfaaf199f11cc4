import { afterPaint } from '../../player/frame-loop';

let underWay = 0;

/** Shows the text and a spinner, which turns even while `work` holds up the page. */
export async function withProgress<Result>(
  text: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const notice = document.querySelector('.progress') as HTMLElement;
  underWay++;
  notice.textContent = text;
  try {
    await afterPaint();
    return await work();
  } finally {
    if (--underWay === 0) notice.textContent = '';
  }
}
