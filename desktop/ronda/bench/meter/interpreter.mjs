// A 32-bit MicroPython with a drive, and access to the parts of its state that it does not export.

import { readFileSync, readdirSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

// Where the pinned build keeps these fields of its state, counted in words.
export const STATE = {
  stackStart: 46279,
  stackEnd: 46280,
  stackTop: 46281,
  firstRoot: 46283,
  lastNamePool: 46289,
  lastRoot: 46335,
  blockTable: 46374,
  heapStart: 46377,
  heapEnd: 46378,
  blocksAllocated: 46511,
  callDepth: 46530,
};
// A collector takes any word for a pointer. Text and bytecode seldom look like addresses this high.
const HEAP_ADDRESS = 0x1f000000;
const UNUSED_STACK = 0x5a5a5a54;

export class Interpreter {
  static async start({ drive, stackBytes, heapBytes, print }) {
    const instantiate = WebAssembly.instantiate;
    let memory;
    WebAssembly.instantiate = async (...given) => {
      const { exports } = (await instantiate(...given)).instance;
      memory = exports.memory;
      const mp_js_init = (...sizes) => {
        exports.malloc(HEAP_ADDRESS); // It is never touched, so it takes no real memory.
        exports.mp_js_init(...sizes);
      };
      // The build checks each indirect call against this table, which is slow to read.
      const [table, known] = [exports.__indirect_function_table, []];
      const __indirect_function_table = { get: (index) => (known[index] ??= table.get(index)) };
      return { instance: { exports: { ...exports, mp_js_init, __indirect_function_table } } };
    };
    const options = { pystack: stackBytes / 4, heapsize: heapBytes, stdout: print, stderr: print };
    const interpreter = new Interpreter(await loadMicroPython(options), memory);
    WebAssembly.instantiate = instantiate;
    if (interpreter.get("stackEnd") - interpreter.get("stackStart") !== stackBytes) {
      throw new Error("STATE does not match this build of MicroPython");
    }
    interpreter.copy(drive, "");
    interpreter.python.runPython("import sys; sys.path[:] = ['', '/lib', '/probes']; del sys");
    return interpreter;
  }

  constructor(python, memory) {
    this.python = python;
    this.memory = memory;
    this.view = new Int32Array(memory.buffer);
  }

  get words() {
    if (!this.view.length) this.view = new Int32Array(this.memory.buffer); // The memory has grown.
    return this.view;
  }

  bytesAt(address, count) {
    return Buffer.from(this.memory.buffer, address, count);
  }

  get(field) {
    return this.words[STATE[field]];
  }

  copy(folder, target) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const [from, to] = [`${folder}/${entry.name}`, `${target}/${entry.name}`];
      if (entry.isDirectory()) {
        this.python.FS.mkdirTree(to);
        this.copy(from, to);
      } else {
        this.python.FS.writeFile(to, readFileSync(from));
      }
    }
  }

  // This build collects only as JavaScript calls it from outside, because it cannot see what C
  // functions hold. Where only Python's frames hold anything, a nested call can pass for that.
  withCollection(call) {
    const depth = this.get("callDepth");
    this.words[STATE.callDepth] = 0;
    try {
      return call();
    } finally {
      this.words[STATE.callDepth] = depth;
    }
  }

  // The most bytes of stack that were in use since the last call, which fills the rest anew.
  takeStackDepth() {
    const { words } = this;
    const [start, top, end] = ["stackStart", "stackTop", "stackEnd"].map((f) => this.get(f) / 4);
    let used = end;
    while (used > top && words[used - 1] === UNUSED_STACK) used--;
    words.fill(UNUSED_STACK, top, end);
    return 4 * (used - start);
  }
}
