import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  BookOpen,
  ChevronDown,
  Download,
  Ellipsis,
  FolderOpen,
  type IconNode,
  Keyboard,
  Link,
  Pencil,
  SunMoon,
  Trophy,
  X,
} from 'lucide';
import { isTyping } from '../element/key-routing';
import { controlStyles, tokens } from '../panels/styles';
import { define, icon, iconButton } from '../panels/widgets';
import type { Action } from './action';
import { loadExamples } from './examples';
import { pickFiles } from './files';
import { headerStyles } from './header-styles';
import { hasPopovers, supplyPopovers } from './popovers';
import { type Example, renderScenesMenu } from './scenes-menu';
import { renderShortcuts } from './shortcuts';
import { switchTheme } from './theme';
import type { Workspace } from './workspace';

const actions = Object.values(
  import.meta.glob<Action>('./actions/*.action.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);

const logo = new URL('./logo.svg', import.meta.url).href;

/** The bar above the playground, with its menus and dialogs. */
export class Header extends LitElement {
  static override properties = {
    workspace: { attribute: false },
    sceneTitle: { attribute: false },
    examples: { state: true },
    showsScenes: { state: true },
  };
  static override styles = [tokens, controlStyles, headerStyles];

  workspace?: Workspace;
  sceneTitle = '';
  private examples: Example[] = [];
  /** The drafts are read and drawn only while their menu is open. */
  private showsScenes = false;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', (event) => {
      if (event.key === '?' && !isTyping(event)) this.showShortcuts();
    });
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!hasPopovers()) await supplyPopovers(this.renderRoot as ShadowRoot);
    super.scheduleUpdate();
  }

  private find<Found extends Element>(selector: string): Found {
    return this.renderRoot.querySelector(selector) as Found;
  }

  private showShortcuts(): void {
    this.find<HTMLDialogElement>('#shortcuts').showModal();
  }

  private run(action: Action): void {
    const { workspace } = this;
    workspace?.editor.finishInput();
    void workspace?.attempt(() =>
      action.run({ editor: workspace.editor, stage: workspace.stage, dialogs: this.find('#dialogs') }),
    );
  }

  private import(): void {
    pickFiles((files) => this.workspace?.openFiles(files));
  }

  private toggleMenu({ target, newState }: ToggleEvent): void {
    const menu = target as HTMLElement;
    const opens = newState === 'open';
    if (menu.id === 'scenes') this.showsScenes = opens;
    if (!opens) return;
    this.placeMenu(menu);
    if (menu.id === 'scenes') void this.workspace?.attempt(() => this.fillScenesMenu());
  }

  /** Puts a menu under its button, and within the window. */
  private placeMenu({ id, style }: HTMLElement): void {
    const { left, right } = this.find(`[popovertarget=${id}]`).getBoundingClientRect();
    if (id === 'scenes') style.left = `${Math.max(8, Math.min(left, innerWidth - 728))}px`;
    else style.right = `${Math.max(8, innerWidth - right)}px`;
  }

  private async fillScenesMenu(): Promise<void> {
    this.workspace?.editor.finishInput();
    await this.workspace?.save();
    this.examples = await loadExamples();
  }

  private renderTitle(): TemplateResult {
    const { workspace, sceneTitle } = this;
    const rename = ({ target }: Event) => {
      workspace?.editor.rename((target as HTMLInputElement).value.trim());
      this.requestUpdate();
    };
    const leave = ({ key, target }: KeyboardEvent) => {
      const field = target as HTMLInputElement;
      if (key === 'Escape') field.value = sceneTitle;
      if (key === 'Escape' || key === 'Enter') field.blur();
    };
    const selectAll = ({ target }: Event) => (target as HTMLInputElement).select();
    return html`<div class="title"><label title="Rename this scene">
      <input type="text" aria-label="Scene name" placeholder="Untitled" autocomplete="off" .value=${live(sceneTitle)}
        ?disabled=${!workspace} @change=${rename} @keydown=${leave} @focus=${selectAll} />
      ${icon(Pencil)}
    </label></div>`;
  }

  private renderMenu(id: string, contents: unknown): TemplateResult {
    const close = (event: Event) =>
      (event.target as Element).closest('.item') && this.find<HTMLElement>(`#${id}`).hidePopover();
    return html`<div id=${id} popover @beforetoggle=${this.toggleMenu} @click=${close}>${contents}</div>`;
  }

  private renderMore(): TemplateResult {
    const item = (node: IconNode, title: string, action: () => void, narrow = false) =>
      html`<button class="quiet item ${narrow ? 'only-narrow' : ''}" @click=${action}>${icon(node)}${title}</button>`;
    return html`<a class="button quiet item only-narrow" href="learn/index.html">${icon(BookOpen)}Learn</a>
      <a class="button quiet item" href="learn/challenges.html">${icon(Trophy)}Challenges</a>
      ${item(FolderOpen, 'Import', () => this.import(), true)}
      ${actions.map((action) => item(action.icon, action.title, () => this.run(action), true))}
      ${item(SunMoon, 'Light or dark', switchTheme)} ${item(Keyboard, 'Keyboard shortcuts', () => this.showShortcuts())}`;
  }

  private renderButtons(): TemplateResult {
    const { workspace } = this;
    const button = (node: IconNode, title: string, action?: () => void, menu?: string) =>
      html`<button class="quiet only-wide" aria-label=${title} title=${title} popovertarget=${menu ?? nothing} @click=${action}>
        ${icon(node)}<span class="label">${title}</span>
      </button>`;
    const exports = actions
      .filter(({ place }) => place === 'export')
      .map(
        (action) =>
          html`<button class="quiet item" @click=${() => this.run(action)}>${icon(action.icon)}${action.title}</button>`,
      );
    return html`${button(FolderOpen, 'Import', () => this.import())}
      ${button(Download, 'Export', undefined, 'export')} ${this.renderMenu('export', exports)}
      ${actions.filter(({ place }) => place === 'header').map((action) => button(action.icon, action.title, () => this.run(action)))}
      <button class="quiet square" aria-label="More" title="More" popovertarget="more">${icon(Ellipsis)}</button>
      ${this.renderMenu('more', this.renderMore())}
      <button class="primary" @click=${() => workspace?.attempt(() => workspace.share())}>${icon(Link)}Share</button>`;
  }

  protected override render(): TemplateResult {
    const { workspace } = this;
    return html`<header>
        <h1><img src=${logo} alt="" /><span>Headoff</span></h1>
        <button class="quiet caret" popovertarget="scenes">Scenes${icon(ChevronDown)}</button>
        ${this.renderMenu('scenes', workspace && this.showsScenes ? renderScenesMenu(workspace, this.examples, () => this.requestUpdate()) : nothing)}
        <a class="button quiet only-wide" href="learn/index.html">Learn</a>
        <a class="button quiet only-wide roomy" href="learn/challenges.html">Challenges</a>
        ${this.renderTitle()}
        ${this.renderButtons()}
      </header>
      <dialog id="shortcuts" aria-labelledby="shortcuts-title">
        <div class="row">
          <h2 id="shortcuts-title" class="grow">Keyboard shortcuts</h2>
          ${iconButton(X, 'Close', () => this.find<HTMLDialogElement>('#shortcuts').close())}
        </div>
        <div class="sheet">${renderShortcuts()}</div>
      </dialog>
      <div id="dialogs"></div>`;
  }
}

define('headoff-header', Header);
