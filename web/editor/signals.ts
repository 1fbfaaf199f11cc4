/** Listeners by topic. `Payloads` gives each topic's arguments. */
export class Signals<Payloads extends Record<string, unknown[]>> {
  private readonly listeners: { [Topic in keyof Payloads]?: Set<(...payload: Payloads[Topic]) => void> } = {};

  on<Topic extends keyof Payloads>(
    topic: Topic,
    listener: (...payload: Payloads[Topic]) => void,
  ): () => void {
    this.listeners[topic] ??= new Set();
    this.listeners[topic].add(listener);
    return () => void this.listeners[topic]?.delete(listener);
  }

  emit<Topic extends keyof Payloads>(topic: Topic, ...payload: Payloads[Topic]): void {
    for (const listener of [...(this.listeners[topic] ?? [])]) listener(...payload);
  }
}
