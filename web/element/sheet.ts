/** On a phone the panels lie in a sheet below the map. It rises to be read, and sinks for drawing. */
export class Sheet {
  raised = false;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  readonly raise = () => this.set(true);
  readonly lower = () => this.set(false);

  toggle(): void {
    this.set(!this.raised);
  }

  private set(raised: boolean): void {
    this.raised = raised;
    this.changed();
  }
}
