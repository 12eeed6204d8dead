// The names that a board would keep on its heap, which are not the ones that MicroPython keeps here.
// A name counts if a compiled file of the firmware lists it, or if it was made while the firmware
// ran. It is left out only if built-in-names.txt says that the board has it already.

import { readFileSync } from "node:fs";

const LISTED = readFileSync(new URL("built-in-names.txt", import.meta.url), "utf8");
const BUILT_IN = new Set(LISTED.replace(/^# .*/gm, "").split(/\s+/));
const MPY_HEADER_BYTES = 4;
// CircuitPython's table of names starts with room for 20, and each further part is twice as large.
const [FIRST_NAMES, BYTES_A_NAME] = [20, 6];

export class BoardNames extends Set {
  #textBytes = 0;

  add(name) {
    if (this.has(name) || BUILT_IN.has(name)) return this;
    this.#textBytes += Buffer.byteLength(name) + 1;
    return super.add(name);
  }

  // A compiled file has the counts of its names and its constants, and then each name.
  addFrom(mpy) {
    let at = MPY_HEADER_BYTES;
    const readNumber = () => {
      let number = 0;
      do number = 128 * number + (mpy[at] & 127);
      while (mpy[at++] & 128);
      return number;
    };
    const count = readNumber();
    readNumber();
    for (let index = 0; index < count; index++) {
      const number = readNumber();
      if (number & 1) continue; // An odd number stands for a name that every build has.
      this.add(Buffer.from(mpy.subarray(at, at + number / 2)).toString());
      at += number / 2 + 1;
    }
  }

  get bytes() {
    let room = 0;
    while (room < this.size) room = 2 * room + FIRST_NAMES;
    return this.#textBytes + BYTES_A_NAME * room;
  }
}
