// A panel is a folder with a <name>.panel.ts, whose default export is a Panel. That file is in every page's
// first download, so it stays tiny and leaves the element to `load`.
import { type CSSResultGroup, LitElement } from 'lit';
import type { Session, Topic } from '../editor/session';
import { controlStyles } from './styles';

export interface Panel {
  /** As written in the `panels` attribute and in a scene's `view.panels`. */
  name: string;
  title: string;
  /** A section of the column beside the map, about 290 px wide, or a tab below the map, as wide as it. */
  placement: 'side' | 'wide';
  /** Lower comes first. The inspector is 0 and the scoreboard 20. */
  order: number;
  /** In the playground it starts opened whenever it applies. Others wait for a click or for `view.panels`. */
  startsOpen?: boolean;
  /** Asked when the scene or the selection changes. */
  applies(session: Session): boolean;
  /** The module's default export is the element's class; the host gives it a tag name. */
  load(): Promise<{ default: new () => PanelElement }>;
}

/** It exists only while its panel is open. Shapes shown with itself as the owner go when it does. */
export class PanelElement<Host extends Session = Session> extends LitElement {
  static override styles: CSSResultGroup = controlStyles;

  /** Set before it is connected. */
  session!: Host;
  /** What makes it render again. */
  protected topics: Topic[] = ['frame', 'scene', 'selection'];
  /** Called on removal. */
  protected subscriptions: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.subscriptions = this.topics.map((topic) => this.session.on(topic, () => this.notified(topic)));
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.subscriptions) stop();
    this.session.show(this, []);
  }

  /** Once removed, its session may be gone. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected notified(_topic: Topic): void {
    this.requestUpdate();
  }
}
