import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { ChevronDown } from 'lucide';
import { messageOf } from '../../wasm/engine/error';
import type { Editor } from '../editor/editor';
import type { Topic } from '../editor/session';
import { type Panel, PanelElement } from './panel';
import { controlStyles } from './styles';
import { define, icon } from './widgets';

export const panels = Object.values(
  import.meta.glob<Panel>('./*/*.panel.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order);

/** Shows the panels that apply: as folding sections, or with `wide` placement as tabs. */
class PanelHost extends PanelElement<Editor> {
  static override properties = {
    names: { hasChanged: (a: unknown, b: unknown) => String(a) !== String(b) },
    placement: {},
  };
  static override styles = [
    controlStyles,
    css`
      section, .tabs { border-top: 1px solid var(--line); }
      :host(:is(.side, .sheet)) section:first-of-type { border-top: 0; }
      h2 button { justify-content: space-between; width: 100%; height: 38px; padding: 0 14px; border-radius: 0; outline-offset: -2px; }
      h2 .icon, .tabs .icon { width: 16px; color: var(--muted); }
      h2 [aria-expanded="false"] .icon { rotate: -90deg; }
      .tabs { flex: none; padding: 4px 8px; overflow-x: auto; }
      .tabs [aria-expanded="false"] .icon { rotate: 180deg; }
      .tabs [aria-expanded="true"] { font-weight: 600; }
      .body { padding: 0 14px 10px; }
      .body.bare { padding-top: 10px; }
      .tabs + .body { flex: auto; min-height: 0; max-height: var(--below-height, 42vh); padding-bottom: 8px; overflow: auto; scrollbar-width: thin; }
    `,
  ];

  names: string[] | 'all' = 'all';
  placement: Panel['placement'] | 'any' = 'any';
  protected override topics: Topic[] = ['scene', 'selection'];
  /** What the reader has opened and closed since the scene was opened. */
  private readonly toggled = new Map<Panel, boolean>();
  private readonly elements = new Map<Panel, PanelElement | 'loading'>();
  /** A tab only grows while its scene is open, or the map above it would jump about as its contents change. */
  private readonly ratchet = new ResizeObserver(([{ target }]) => {
    requestAnimationFrame(() => {
      (target as HTMLElement).style.minHeight = `${target.clientHeight}px`;
    });
  });
  /** What the scene was opened to show. These come first, or they would open out of sight. */
  private featured: string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.subscriptions.push(
      this.session.on('open', () => this.followOpening()),
      this.session.on('release', () => this.requestUpdate()),
    );
    this.followOpening();
  }

  /** A tab that came or went would resize the map in the middle of a drag. */
  protected override notified(): void {
    if (this.placement === 'side' || !this.session.gesturing) this.requestUpdate();
  }

  private followOpening(): void {
    // A panel that has opened the scene itself stays open. Any other tab gives its room back to the map.
    const keepsTabs = this.session.document.derived;
    for (const [panel, open] of this.toggled) {
      if (!open || (panel.placement === 'wide' && !keepsTabs)) this.toggled.delete(panel);
    }
    if (!keepsTabs) this.tabContents?.style.removeProperty('min-height');
    const { view, compare } = this.session.scene;
    this.featured = [...(view?.panels ?? []), ...(compare ? ['scoreboard', 'compare'] : [])];
    if (!keepsTabs) this.scrollTop = 0;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ratchet.disconnect();
  }

  private get tabContents(): HTMLElement | null {
    return this.renderRoot.querySelector('.tabs + .body > div');
  }

  protected override updated(): void {
    const { tabContents } = this;
    this.toggleAttribute('open', tabContents !== null);
    this.ratchet.disconnect();
    if (tabContents) this.ratchet.observe(tabContents);
  }

  private isOpen(panel: Panel): boolean {
    const asked = this.names !== 'all' || this.session.scene.view?.panels?.includes(panel.name);
    // On a phone held sideways, a tab would leave the map a stamp.
    const hasRoom = this.placement !== 'wide' || this.names !== 'all' || innerHeight > 480;
    return this.toggled.get(panel) ?? (hasRoom && Boolean(asked || panel.startsOpen));
  }

  protected override render(): unknown {
    const { names, placement } = this;
    const offered = panels.filter(
      (panel) =>
        (names === 'all' || names.includes(panel.name)) &&
        [panel.placement, 'any'].includes(placement) &&
        panel.applies(this.session),
    );
    const isFeatured = ({ name }: Panel) => Number(this.featured.includes(name));
    offered.sort((a, b) => isFeatured(b) - isFeatured(a));
    const wanted = offered.filter((panel) => this.isOpen(panel));
    const open = placement === 'wide' ? wanted.slice(0, 1) : wanted;
    for (const panel of this.elements.keys()) if (!open.includes(panel)) this.elements.delete(panel);
    if (offered.length === 0) return nothing;
    if (placement === 'wide') return this.renderTabs(offered, open.at(0));
    if (names !== 'all' && offered.length === 1)
      return html`<section class="body bare" aria-label=${offered[0].title}>${this.elementOf(offered[0])}</section>`;
    return repeat(
      offered,
      (panel) => panel,
      (panel) => this.renderSection(panel, open.includes(panel)),
    );
  }

  /** Follows a section for a moment as its contents load, since it may open below the edge of the column. */
  private reveal(section: Element): void {
    const growth = new ResizeObserver(() => section.scrollIntoView({ block: 'nearest' }));
    for (const part of [section, this]) growth.observe(part);
    setTimeout(() => growth.disconnect(), 500);
  }

  private renderToggle(panel: Panel, open: boolean, rivals: Panel[] = []): TemplateResult {
    const toggle = ({ currentTarget }: Event) => {
      const section = open ? null : (currentTarget as Element).closest('section');
      if (section) this.dispatchEvent(new Event('section-open'));
      if (section && this.names === 'all') this.reveal(section);
      for (const rival of rivals) this.toggled.set(rival, false);
      this.toggled.set(panel, !open);
      this.requestUpdate();
    };
    return html`<button class="quiet" aria-expanded=${open} @click=${toggle}>${panel.title}${icon(ChevronDown)}</button>`;
  }

  private renderSection(panel: Panel, open: boolean): TemplateResult {
    return html`<section>
      <h2>${this.renderToggle(panel, open)}</h2>
      ${open ? html`<div class="body">${this.elementOf(panel)}</div>` : nothing}
    </section>`;
  }

  private renderTabs(offered: Panel[], open: Panel | undefined): TemplateResult {
    return html`<div class="tabs row">${offered.map((panel) => this.renderToggle(panel, panel === open, offered))}</div>
      ${open ? keyed(open, html`<div class="body" role="group" aria-label=${open.title} tabindex="0"><div>${this.elementOf(open)}</div></div>`) : nothing}`;
  }

  private elementOf(panel: Panel): PanelElement | typeof nothing {
    const known = this.elements.get(panel);
    if (known) return known === 'loading' ? nothing : known;
    this.elements.set(panel, 'loading');
    panel.load().then(
      ({ default: element }) => {
        const tag = `headoff-panel-${panel.name}`;
        define(tag, element);
        if (this.elements.get(panel) !== 'loading') return;
        const created = document.createElement(tag) as PanelElement;
        created.session = this.session;
        this.elements.set(panel, created);
        this.requestUpdate();
      },
      (error) =>
        this.session.say(`The panel “${panel.title}” could not be loaded: ${messageOf(error)}`, 'error'),
    );
    return nothing;
  }
}

define('headoff-panels', PanelHost);
