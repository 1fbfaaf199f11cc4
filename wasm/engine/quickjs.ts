// The QuickJS that scripts/sandbox.js builds, by its C interface. Nothing is ever freed but a host call's
// values, since each call begins by going back to a snapshot of the heap.

/** The address of a value, or of C's text. */
export type Pointer = number;

/** As Sandbox::Stop in the core. */
export const stops = { none: 0, work: 1, memory: 2, stack: 3 };

type Exports = Record<string, (...numbers: number[]) => number> &
  Record<'fuel' | 'stackPointer', WebAssembly.Global>;

export interface Snapshot {
  data: Uint8Array;
  heap: Uint8Array;
}

const pageBytes = 65536;
const heapBytes = 32 << 20;
/** Emscripten's layout: static data, the stack, and then the heap. */
const stackBytes = 5 << 20;
/** QuickJS recurses on the host’s stack too, about three times as far. This must run out first, even in a worker. */
const usableStackBytes = 128 << 10;
/** QuickJS looks up now and then, and stops at a known line. If it has not within this much fuel, it traps. */
const graceFuel = 3e6;
const exceptionTag = 6;
/** The top of the stack, where a new frame may read what an old one left. */
const stackBytesKept = 16384;

export class QuickJs {
  /** Why the present call was cut short. */
  stop = stops.none;
  readonly #c: Exports;
  readonly #bytes: Uint8Array;
  readonly #words: Uint32Array;
  readonly #heapStart: number;
  /** The word in which the allocator keeps the end of the heap. */
  readonly #heapEndIndex: number;
  readonly #context: Pointer;
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder();
  /** The one thing outside that code in here can call. It takes and gives numbers. */
  readonly hostFunction: Pointer;

  constructor(module: WebAssembly.Module, answer: (...numbers: number[]) => number) {
    const pages = Math.ceil((heapBytes + stackBytes) / pageBytes) + 8;
    // QuickJS's own limit on memory does not hold, and this one cannot fail to.
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const known: WebAssembly.ModuleImports = {
      memory,
      shouldInterrupt: () => Number(this.fuel < 0),
      growHeap: () => {
        this.stop ||= stops.memory;
        throw new Error('The heap is full.');
      },
      callHost: (context: Pointer, _: Pointer, count: number, values: Pointer) => {
        const numberAt = (index: number) =>
          index < count ? c.QTS_GetFloat64(context, c.QTS_ArgvGetJSValueConstPointer(values, index)) : 0;
        return c.QTS_NewFloat64(context, answer(...[0, 1, 2, 3, 4].map(numberAt)));
      },
    };
    // The clock, the environment and the files all answer 0.
    const host = new Proxy(known, { get: (_, name: string) => known[name] ?? (() => 0) });
    const c = new WebAssembly.Instance(module, { host }).exports as Exports;
    this.#c = c;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#words = new Uint32Array(memory.buffer);
    this.#heapStart = c.stackPointer.value;
    this.#heapEndIndex = this.#words.lastIndexOf(this.#heapStart, (this.#heapStart - stackBytes) / 4);
    this.fuel = 1e8;
    c.initialise();
    const runtime = c.QTS_NewRuntime();
    c.QTS_RuntimeSetMaxStackSize(runtime, usableStackBytes);
    c.QTS_RuntimeEnableInterruptHandler(runtime);
    this.#context = c.QTS_NewContext(runtime, 0);
    this.hostFunction = c.QTS_NewFunction(this.#context, this.#cText('ask'), 5, 0, 1);
  }

  get fuel(): number {
    return this.#c.fuel.value - graceFuel;
  }

  set fuel(steps: number) {
    this.#c.fuel.value = steps + graceFuel;
  }

  snapshot(): Snapshot {
    return {
      data: this.#bytes.slice(0, this.#heapStart - stackBytes),
      heap: this.#bytes.slice(this.#heapStart - stackBytesKept, this.#words[this.#heapEndIndex]),
    };
  }

  /** This also mends whatever a trap has left half done. */
  restore({ data, heap }: Snapshot): void {
    this.#bytes.set(data);
    this.#bytes.set(heap, this.#heapStart - stackBytesKept);
    this.#c.stackPointer.value = this.#heapStart;
    this.stop = stops.none;
  }

  /** Holds memory back. The function that it returns gives that up. */
  reserve(bytes: number): () => void {
    const block = this.#c.malloc(bytes);
    return () => this.#c.free(block);
  }

  evaluateModule(source: string, name: string): Pointer {
    const bytes = this.#encoder.encode(source);
    return this.#c.QTS_Eval(this.#context, this.#copyIn(bytes), bytes.length, this.#cText(name), 0, 1);
  }

  call(holder: Pointer, name: string, ...values: Pointer[]): Pointer {
    const callee = this.#c.QTS_GetProp(this.#context, holder, this.text(name));
    const list = this.#c.malloc(4 * values.length);
    this.#words.set(values, list / 4);
    return this.#c.QTS_Call(this.#context, callee, holder, values.length, list);
  }

  /** A value's tag is its upper word. */
  isException(result: Pointer): boolean {
    return this.#words[result / 4 + 1] === exceptionTag;
  }

  /** What was thrown in place of this result, or 0. */
  thrownBy(result: Pointer): Pointer {
    return this.#c.QTS_ResolveException(this.#context, result);
  }

  text(text: string): Pointer {
    return this.#c.QTS_NewString(this.#context, this.#cText(text));
  }

  read(value: Pointer): string {
    const start = this.#c.QTS_GetString(this.#context, value);
    return this.#decoder.decode(this.#bytes.subarray(start, this.#bytes.indexOf(0, start)));
  }

  #cText(text: string): Pointer {
    return this.#copyIn(this.#encoder.encode(text));
  }

  #copyIn(bytes: Uint8Array): Pointer {
    const start = this.#c.malloc(bytes.length + 1);
    this.#bytes.set(bytes, start);
    this.#bytes[start + bytes.length] = 0;
    return start;
  }
}
