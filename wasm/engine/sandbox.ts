// Runs scripts for the core. wasm/bindings/sandbox.cpp is the other half, and wasm/sandbox/inside.js the third.
import type { Core } from './core';
import { type Pointer, QuickJs, type Snapshot, stops } from './quickjs';

interface Reply {
  json: string;
  work: number;
  stop: number;
}

interface SandboxCore extends Core {
  runScript?(source: string, json: string, work: number): Reply;
  askScriptMap(...numbers: number[]): number;
}

const workOfLoading = 30e6;
const workOfAQuestion = 20;
const bytesForExplaining = 1 << 19;
const mostBytesKept = 64 << 20;
/** On the script's first line, so that its lines keep their numbers. */
const prefix = 'export const $evaluate = (code) => eval(code);';

class Sandbox {
  readonly #vm: QuickJs;
  readonly #inside: Pointer;
  readonly #blank: Snapshot;
  /** Each script just after loading, or why it did not load. The latest used comes last. */
  readonly #loaded = new Map<string, Snapshot | Reply>();

  constructor(module: WebAssembly.Module, core: SandboxCore) {
    const vm = new QuickJs(module, (...numbers) => {
      vm.fuel -= workOfAQuestion;
      return core.askScriptMap(...numbers);
    });
    this.#vm = vm;
    const [code] = WebAssembly.Module.customSections(module, 'inside');
    this.#inside = vm.evaluateModule(new TextDecoder().decode(code), 'inside');
    vm.call(this.#inside, 'connect', vm.hostFunction);
    this.#blank = vm.snapshot();
  }

  /** Every call starts from the same heap, so its result and its work depend on its input alone. */
  run(source: string, json: string, work: number): Reply {
    const loaded = this.#loaded.get(source) ?? this.#load(source);
    this.#loaded.delete(source);
    this.#loaded.set(source, loaded);
    if ('json' in loaded) return loaded;
    const vm = this.#vm;
    const reply = this.#attempt(source, loaded, work, () => vm.call(this.#inside, 'run', vm.text(json)));
    return { ...reply, work: reply.work + (loaded.heap.length >> 6) };
  }

  #load(source: string): Snapshot | Reply {
    let bytes = 0;
    for (const [kept, loaded] of [...this.#loaded].reverse()) {
      bytes += 'json' in loaded ? 1 << 18 : loaded.heap.length + loaded.data.length;
      if (bytes > mostBytesKept) this.#loaded.delete(kept);
    }
    const vm = this.#vm;
    const reply = this.#attempt(source, this.#blank, workOfLoading, () => {
      const exported = vm.evaluateModule(prefix + source, 'script');
      return vm.isException(exported) ? exported : vm.call(this.#inside, 'adopt', exported, vm.text(source));
    });
    return reply.json === 'loaded' ? vm.snapshot() : reply;
  }

  #attempt(source: string, start: Snapshot, work: number, call: () => Pointer): Reply {
    const vm = this.#vm;
    vm.restore(start);
    vm.fuel = work;
    let release = () => {};
    let thrown = 0;
    try {
      // While a script loads, the reserve would only swell its snapshot.
      if (start !== this.#blank) release = vm.reserve(bytesForExplaining);
      const result = call();
      thrown = vm.thrownBy(result);
      if (!thrown) return { json: vm.read(result), work: work - vm.fuel, stop: stops.none };
    } catch (error) {
      // A trap, or the end of the host's own stack.
      if (vm.fuel >= 0 && !(error instanceof WebAssembly.RuntimeError)) vm.stop ||= stops.stack;
    }
    const cutShort = { work: work - vm.fuel, stop: vm.stop || (vm.fuel < 0 ? stops.work : stops.none) };
    // After a trap the script's frames are still there, so its line can be found.
    try {
      vm.fuel = workOfLoading / 3;
      release();
      const clues = [vm.text(source), vm.text(String(cutShort.stop)), ...(thrown ? [thrown] : [])];
      return { ...cutShort, json: vm.read(vm.call(this.#inside, 'explain', ...clues)) };
    } catch {
      return { ...cutShort, json: '' };
    }
  }
}

/** `module` is asked for when the first script is called. */
export function enableScripts(core: Core, module: () => WebAssembly.Module): void {
  let sandbox: Sandbox | undefined;
  (core as SandboxCore).runScript = (source, json, work) => {
    sandbox ??= new Sandbox(module(), core as SandboxCore);
    return sandbox.run(source, json, work);
  };
}
