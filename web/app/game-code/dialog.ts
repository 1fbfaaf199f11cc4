import { css, html, LitElement, type TemplateResult } from 'lit';
import { Copy, X } from 'lucide';
import { messageOf } from '../../../wasm/engine/error';
import type { Scene, SceneAgent } from '../../../wasm/engine/scene-types';
import type { Editor } from '../../editor/editor';
import { controlStyles } from '../../panels/styles';
import { define, icon, iconButton } from '../../panels/widgets';
import type { ActionContext } from '../action';
import { inCpp } from './cpp';
import { inJavaScript } from './javascript';
import { notesOn, type Recipe, recipeFor } from './recipe';

const writers = { JavaScript: inJavaScript, 'C++': inCpp };
type Language = keyof typeof writers;

const needs: Record<Language, string> = {
  JavaScript: 'A whole program, for the package headoff.',
  'C++': 'A whole program, for the library headoff::core.',
};
const mostListed = 500;
// A big map makes more text than a page can lay out quickly.
const mostShown = 50_000;

class GameDialog extends LitElement {
  static override properties = { agent: { state: true }, language: { state: true }, status: { state: true } };
  static override styles = [
    controlStyles,
    css`
      dialog { width: 860px; max-width: calc(100vw - 24px); }
      h2 { font-size: 18px; }
      textarea { height: min(420px, 42dvh); white-space: pre; background: var(--sunken); }
      @media (max-width: 700px) { dialog { padding: 14px; } }
    `,
  ];

  private readonly editor: Editor;
  private readonly scene: Scene;
  private agent: SceneAgent;
  private recipe: Recipe;
  private language: Language = 'JavaScript';
  private status = '';

  constructor(editor: Editor, scene: Scene, agent: SceneAgent) {
    super();
    this.editor = editor;
    this.scene = scene;
    this.agent = agent;
    this.recipe = recipeFor(editor.engine, scene, agent);
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  private choose(agent: SceneAgent): void {
    Object.assign(this, { agent, recipe: recipeFor(this.editor.engine, this.scene, agent), status: '' });
  }

  private async copy(code: string): Promise<void> {
    this.renderRoot.querySelector('textarea')?.select();
    try {
      await navigator.clipboard.writeText(code);
      this.status = 'Copied.';
    } catch (error) {
      this.status = messageOf(error);
    }
  }

  private renderChoices(): TemplateResult {
    const agents = [...new Set([...(this.scene.agents ?? []).slice(0, mostListed), this.agent])];
    const tab = (language: Language) =>
      html`<button class="quiet" aria-pressed=${language === this.language} @click=${() => Object.assign(this, { language, status: '' })}>${language}</button>`;
    return html`<div class="row wrap">
      <select aria-label="Agent" @change=${({ target }: Event) => this.choose(agents[(target as HTMLSelectElement).selectedIndex])}>
        ${agents.map((agent) => html`<option .selected=${agent === this.agent}>${agent.id}</option>`)}
      </select>
      ${tab('JavaScript')}${tab('C++')}
    </div>`;
  }

  protected override render(): TemplateResult {
    const code = writers[this.language](this.recipe);
    const shown = code.length > mostShown ? `${code.slice(0, mostShown)}\n… Copy takes the rest too.` : code;
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
      <div class="stack">
        <div class="row"><h2 id="title" class="grow">Use in my game</h2>${iconButton(X, 'Close', () => this.dialog.close())}</div>
        ${this.renderChoices()}
        <textarea readonly aria-label="Code" .value=${shown}></textarea>
        <p class="muted small">${[needs[this.language], ...notesOn(this.recipe)].join(' ')}</p>
        <div class="row">
          <span class="grow muted small" role="status">${this.status}</span>
          <button class="primary" @click=${() => this.copy(code)}>${icon(Copy)}Copy</button>
        </div>
      </div>
    </dialog>`;
  }
}

define('headoff-game-dialog', GameDialog);

const thinks = ({ task }: SceneAgent) => !['idle', 'route', 'player'].includes(task?.type ?? 'idle');

export function openGameDialog({ editor, dialogs }: ActionContext): void {
  editor.pause();
  const scene = editor.bakedScene();
  const { agents = [] } = scene;
  const agent = agents.find(({ id }) => id === editor.selected?.id) ?? agents.find(thinks) ?? agents[0];
  if (!agent) throw new Error('Add an agent first: the code is for its method and settings.');
  dialogs.append(new GameDialog(editor, scene, agent));
}
