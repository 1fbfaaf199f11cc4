// Says whether the next edit changes the scene or is recorded, and offers what can be done with a recording.
import { html, nothing, type TemplateResult } from 'lit';
import { Circle, Pencil } from 'lucide';
import type { Editor } from '../editor/editor';
import { isMove } from '../editor/recording';
import { icon } from '../panels/widgets';

const modes = {
  scene: {
    icon: Pencil,
    label: 'Edits change the scene',
    help: 'No run is under way, so what you draw or drag is there from the start.',
  },
  recording: {
    icon: Circle,
    label: 'Edits are recorded',
    help: 'What you do now happens at this moment of the run. The next run starts with what you built, and without your moves.',
  },
};

function renderBadge(editor: Editor): TemplateResult {
  const name = editor.recording ? 'recording' : 'scene';
  const mode = modes[name];
  return html`<span class="badge ${name}" title="${mode.label}. ${mode.help}" @click=${() => editor.say(mode.help)}>
    ${icon(mode.icon)}<span>${mode.label}</span>
  </span>`;
}

function renderButton(label: string, help: string, action: () => void): TemplateResult {
  return html`<button class="quiet" title=${help} @click=${action}>${label}</button>`;
}

function renderReplay(editor: Editor): TemplateResult {
  return renderButton('Replay', 'Watch the recording from its start', () => editor.replay());
}

function renderNewGame(editor: Editor): TemplateResult {
  return renderButton('New game', 'Start again, without your moves', () => {
    editor.startNewRun();
    editor.play();
  });
}

function renderNewRun(editor: Editor): TemplateResult {
  const start = () => {
    editor.startNewRun();
    editor.pause();
  };
  return editor.scene.inputs?.every(isMove)
    ? renderButton('Clear moves', 'Go to the start, without the recorded moves', start)
    : renderButton('Keep in scene', 'Go to the start, with all that you built', start);
}

/** A figure has room only for what its reader cannot do without. */
export function renderEditMode(editor: Editor, full: boolean): TemplateResult | typeof nothing {
  if (editor.locked) return nothing;
  const hasRecording = Boolean(editor.scene.inputs?.length);
  const players = editor.frame.agents.filter(({ spec }) => spec.task?.type === 'player');
  const isGameOver = players.some(({ outcome }) => outcome !== 'running');
  const buttons = full && hasRecording ? [renderReplay(editor)] : [];
  if (isGameOver) buttons.push(renderNewGame(editor));
  else if (full && hasRecording)
    buttons.push(players.length > 0 ? renderNewGame(editor) : renderNewRun(editor));
  return html`<div class="mode">${renderBadge(editor)}${buttons}</div>`;
}
