// Loaded only by elements that have the `tools` control.
import { html, nothing, type TemplateResult } from 'lit';
import { Redo2, Undo2 } from 'lucide';
import type { Tool } from '../editor/tool';
import { tools } from '../editor/toolbox';
import '../panels/param-form';
import type { ValuesChange } from '../panels/param-form';
import { icon, iconButton } from '../panels/widgets';
import { labelOf, type Values, withDefaults } from '../player/params';
import { renderDraft } from './draft-field';
import type { Stage } from './stage';

const groups = [...new Set(tools.map(({ group }) => group))];

const titleOf = ({ title, shortcut }: Tool) => (shortcut ? `${title} (${shortcut.toUpperCase()})` : title);

/** One button for each group of tools, and a strip with the tools and options of the group in use. */
export class Toolbar {
  private readonly stage: Stage;
  private readonly optionsByTool = new Map<Tool, Values>();
  private readonly latestInGroup = new Map<string, Tool>();
  private tool = tools[0];

  constructor(stage: Stage) {
    this.stage = stage;
    this.pick(this.tool);
    stage.editor.on('open', () => stage.tool && this.pick(tools[0]));
  }

  /** For the caption. The first tool's hint fits in the strip, and leaves the caption to the scene. */
  get hint(): string | undefined {
    return this.tool === tools[0] ? undefined : this.tool.hint;
  }

  /** Returns whether the key was one of the toolbar's. */
  useKey(key: string): boolean {
    const tool = tools.find(({ shortcut }) => shortcut === key.toLowerCase());
    if (tool) this.pick(tool);
    else if (key === 'Delete' || key === 'Backspace') this.stage.keyboard.remove();
    else return false;
    return true;
  }

  private pick(tool: Tool): void {
    this.tool = tool;
    this.latestInGroup.set(tool.group, tool);
    this.stage.pickTool(tool);
    this.setOptions(this.optionsByTool.get(tool) ?? {});
  }

  private setOptions(values: Values): void {
    this.optionsByTool.set(this.tool, values);
    this.stage.view.driver.options = withDefaults(this.tool.options ?? [], values);
    this.stage.editor.emit('redraw');
  }

  renderGroups(): unknown {
    return groups.map((group) => {
      const tool = this.latestInGroup.get(group) ?? tools.filter((candidate) => candidate.group === group)[0];
      return html`<button class="quiet" aria-pressed=${group === this.tool.group} title=${titleOf(tool)} @click=${() => this.pick(tool)}>
        ${icon(tool.icon)}<span>${labelOf(group)}</span>
      </button>`;
    });
  }

  renderOverMap(): unknown {
    return renderDraft(this.stage.view);
  }

  renderStrip(): TemplateResult {
    const { tool } = this;
    const { editor, view } = this.stage;
    const siblings = tools.filter(({ group }) => group === tool.group);
    const renderSibling = (sibling: Tool) =>
      html`<button class="quiet" aria-pressed=${sibling === tool} aria-label=${sibling.title} title=${titleOf(sibling)} @click=${() => this.pick(sibling)}>
        ${icon(sibling.icon)}<span class="name">${sibling.title}</span>
      </button>`;
    const change = ({ detail }: CustomEvent<ValuesChange>) => this.setOptions(detail.values);
    return html`<div class="choices">
        <div class="siblings">${siblings.map(renderSibling)}</div>
        ${tool.options ? html`<headoff-params inline .params=${tool.options} .values=${view.driver.options} @values-change=${change}></headoff-params>` : nothing}
        ${this.hint ? nothing : html`<span class="hint muted small">${tool.hint}</span>`}
      </div>
      ${iconButton(Undo2, 'Undo', () => editor.travel('undo'), !editor.canUndo)}
      ${iconButton(Redo2, 'Redo', () => editor.travel('redo'), editor.history.future.length === 0)}`;
  }
}
