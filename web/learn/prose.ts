// Words that follow a figure:
//   <b data-agent="thief" data-variant="0">      takes that agent's colour
//   <output data-score="value" data-row="1">     a figure from that row of the scores
//   <output data-events="plan" data-agent="a">   how many such events there have been
//   <output data-events="state" data-having="from">   only those that have that detail
//   <output data-latest="state">                 the reason for the latest such event
import type { ScoreRow, Section } from './figure';

const number = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 2 });
const measured = (value: number | null, { measure }: ScoreRow) =>
  value === null ? 'never' : `${number(value)}${measure === 'time' ? ' s' : ''}`;

const scoreWords: Record<string, (row: ScoreRow) => string> = {
  value: (row) => (row.value === null && row.measure === 'cost' ? 'no path' : measured(row.value, row)),
  best: (row) => (row.best === null && row.measure === 'cost' ? 'no path' : measured(row.best, row)),
  expanded: ({ expanded }) => number(expanded),
  searches: ({ searches }) => number(searches),
  verdict: ({ verdict }) => verdict,
};

function each({ element }: Section, selector: string): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>(selector)];
}

function colourNames(section: Section): void {
  const paint = () => {
    for (const name of each(section, 'b[data-agent]')) {
      const { agent = '', variant } = name.dataset;
      name.style.color = section.figure.colourOf(agent, variant === undefined ? undefined : Number(variant));
    }
  };
  paint();
  // The figure hears of a change of theme too, and has new colours by the next frame.
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => requestAnimationFrame(paint));
}

function followScores(section: Section): void {
  for (const output of each(section, '[data-score]')) {
    const { score = '', row = '0' } = output.dataset;
    section.onScores((rows) => {
      output.textContent = rows[Number(row)] ? scoreWords[score](rows[Number(row)]) : '–';
    });
  }
}

function followEvents(section: Section): void {
  for (const output of each(section, '[data-events], [data-latest]')) {
    const { events: counted, latest, agent, having = 'type' } = output.dataset;
    section.onEvents((events) => {
      const matching = events.filter(
        (event) => event.type === (counted ?? latest) && (!agent || event.agent === agent) && having in event,
      );
      output.textContent = counted ? number(matching.length) : (matching.at(-1)?.why ?? 'Nothing yet.');
    });
  }
}

export function connectProse(section: Section): void {
  colourNames(section);
  followScores(section);
  followEvents(section);
}
