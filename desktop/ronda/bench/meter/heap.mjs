// Finds what is live on MicroPython's heap, and whose it is. It only reads, so it is always safe.

import { STATE } from "./interpreter.mjs";
import { BoardNames } from "./names.mjs";

const BLOCK = 16;
const [HEAD, TAIL] = [1, 2];
// On a board, an open file has a buffer for one sector.
const FILE = 592;
const ENGINE = /^(core|games)\b/;

export class Heap {
  // `types` has the addresses of MicroPython's own types.
  constructor(interpreter, types) {
    this.interpreter = interpreter;
    this.types = types;
    this.start = interpreter.get("heapStart");
    this.end = interpreter.get("heapEnd");
    this.seenIn = new Int32Array((this.end - this.start) / BLOCK);
    this.ignored = new Uint8Array(this.seenIn.length);
    this.ignoredBlocks = [];
    this.found = new Int32Array(this.seenIn.length);
    this.count = this.walks = 0;
    this.names = []; // All that MicroPython knows, by their numbers.
    this.boardNames = new BoardNames();
  }

  // Leave out of every later reading what is live now, and the names that are known now.
  ignorePresent() {
    this.liveBytes();
    this.ignoredBlocks = [...this.found.subarray(0, this.count)];
    for (const block of this.ignoredBlocks) this.ignored[block] = 1;
    this.boardNames = new BoardNames();
    // Taking a letter from a string makes a name, which goes unseen if MicroPython has it already.
    for (const name of this.names) if (/^[a-z]$/i.test(name)) this.boardNames.add(name);
  }

  liveBytes() {
    const { interpreter } = this;
    this.words = interpreter.words;
    this.table = interpreter.bytesAt(interpreter.get("blockTable"), this.seenIn.length / 4);
    this.#readNames();
    this.walks++;
    this.count = 0;
    this.#scan(interpreter.get("stackStart") / 4, interpreter.get("stackTop") / 4);
    this.#scan(STATE.firstRoot, STATE.lastNamePool);
    this.#scan(STATE.lastNamePool + 1, STATE.lastRoot + 1);
    const bytes = this.#walk(false);
    // A block that has become garbage may be given to the firmware next.
    for (const block of this.ignoredBlocks) {
      if (this.seenIn[block] !== this.walks) this.ignored[block] = 0;
    }
    return bytes + this.boardNames.bytes;
  }

  // Each module's code, even if it has left sys.modules, with the rest as data.
  describe() {
    let data = this.liveBytes();
    const name_bytes = this.boardNames.bytes;
    data -= name_bytes;
    const { words, types } = this;
    const owners = new Map();
    for (const block of this.found.subarray(0, this.count)) {
      const owner = this.ignored[block] ? null : this.#owner(block);
      if (owner !== null) owners.set(block, owner);
    }
    this.walks++;
    for (const block of owners.keys()) this.seenIn[block] = this.walks;
    const modules = {};
    const engineNames = new Set();
    for (const [block, owner] of owners) {
      const module = (modules[owner] ??= { bytes: 0, functions: 0, classes: 0 });
      const type = words[this.#word(block)];
      if (type === types.class) module.classes++;
      else if (type !== types.module) module.functions++;
      else if (ENGINE.test(owner)) this.#namesUsedBy(block).forEach((n) => engineNames.add(n));
      [this.found[0], this.count] = [block, 1];
      // The variables of code.py hold the whole box, which is data.
      const bytes = owner === "__main__" ? BLOCK * this.#size(block) : this.#walk(true);
      module.bytes += bytes;
      data -= bytes;
    }
    const names = this.boardNames.size;
    return { modules, data, names, name_bytes, engine_names: engineNames.size };
  }

  // The cost of the blocks that have been found, and of all that they lead to for the first time.
  #walk(stopsAtIgnored) {
    const { words, found, ignored } = this;
    const { module, textFile, binaryFile } = this.types;
    let bytes = 0;
    for (let next = 0; next < this.count; next++) {
      const block = found[next];
      if (stopsAtIgnored && ignored[block]) continue;
      const first = this.#word(block);
      const size = this.#size(block);
      const type = words[first];
      if (!ignored[block]) bytes += type === textFile || type === binaryFile ? FILE : BLOCK * size;
      // A module's last word can point just past its own table, at whatever happens to lie there.
      this.#scan(first, first + (type === module ? 3 : 4 * size));
    }
    return bytes;
  }

  #scan(from, to) {
    const { words, start, end, seenIn, walks } = this;
    for (let at = from; at < to; at++) {
      const address = words[at];
      if (address < start || address >= end || address & (BLOCK - 1)) continue;
      const block = (address - start) >> 4;
      if (seenIn[block] !== walks && this.#kind(block) === HEAD) {
        seenIn[block] = walks;
        this.found[this.count++] = block;
      }
    }
  }

  #kind(block) {
    return (this.table[block >> 2] >> (2 * (block & 3))) & 3;
  }

  #size(block) {
    let size = 1;
    while (this.#kind(block + size) === TAIL) size++;
    return size;
  }

  #word(block) {
    return (this.start >> 2) + 4 * block;
  }

  // A module's third and fourth words enclose its table of names, by their numbers.
  #namesUsedBy(block) {
    const [from, to] = this.words.subarray(this.#word(block) + 2);
    const numbers = new Uint16Array(this.words.buffer, from, (to - from) / 2);
    return numbers.filter((number) => this.boardNames.has(this.names[number]));
  }

  // Each pool has: the pool before, the names in all earlier ones, its room, its count, and then
  // pointers to the hashes, to the lengths, and to each name.
  #readNames(pool = this.interpreter.get("lastNamePool") / 4) {
    const { words, names, interpreter } = this;
    const first = words[pool + 1] & 0x7fffffff;
    if (first > names.length) this.#readNames(words[pool] / 4);
    while (names.length < first + words[pool + 3]) {
      const index = names.length - first;
      const length = interpreter.bytesAt(words[pool + 5] + index, 1)[0];
      names.push(interpreter.bytesAt(words[pool + 6 + index], length).toString());
      this.boardNames.add(names.at(-1));
    }
  }

  // The name of the module that this module, function or class belongs to. Null for all else.
  #owner(block) {
    const { words, types } = this;
    const at = this.#word(block);
    if (words[at] === types.module) return this.#lookUp(words[at + 1], "__name__");
    if (types.functions.includes(words[at])) {
      return this.#lookUp(words[words[at + 1] / 4 + 1], "__name__");
    }
    if (words[at] !== types.class) return null;
    for (const slot of words.subarray(at, at + 4 * this.#size(block))) {
      const owner = this.#lookUp(slot, "__module__");
      if (owner !== null) return owner;
    }
    return null;
  }

  // The name that the dict at this address has under this key. A name is stored as 8 × number + 2.
  #lookUp(address, key) {
    const { words, names } = this;
    if (address % 4 || words[address / 4] !== this.types.dict) return null;
    const [room, table] = [words[address / 4 + 2], words[address / 4 + 3] / 4];
    for (let at = table; at < table + 2 * room; at += 2) {
      if (words[at] % 8 === 2 && names[words[at] >> 3] === key && words[at + 1] % 8 === 2) {
        return names[words[at + 1] >> 3];
      }
    }
    return null;
  }
}

// `describe` knows an object by the address of its type.
export function findTypes(interpreter) {
  const idOf = (code) => {
    interpreter.python.runPython(`found = id(type(${code}))`);
    const address = interpreter.python.globals.get("found");
    interpreter.python.runPython("del found");
    return address;
  };
  return {
    module: idOf("__import__('sys')"),
    class: idOf("int"),
    dict: idOf("{}"),
    functions: [idOf("lambda: 0"), idOf("lambda: (yield)")],
    textFile: idOf("open('/code.py')"),
    binaryFile: idOf("open('/code.py', 'rb')"),
  };
}
