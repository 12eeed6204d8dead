// node run_box.mjs OPTIONS runs the drive's code.py. Whenever the firmware sleeps, it carries out
// the orders on standard input, and answers each on standard output. Both are lines of JSON.

import { readSync, writeSync } from "node:fs";
import { Heap, findTypes } from "./heap.mjs";
import { Interpreter } from "./interpreter.mjs";

const HEAP_BYTES = 16 << 20;
const PSRAM_BYTES = 2_000_000;
const BLOCKS_BETWEEN_COLLECTIONS = 8192;
const TICKS_PERIOD = 2 ** 29;
const FIRST_WRAP_MS = 65_000;
const [LONG_PASSES, SHORT_STEP_MS] = [60, 20];
const SENT_AT_ONCE = 700;
// As one of these is closed, what reads it is still loaded. By the next sleep it may be gone.
const READ_BY_PASSING_CODE = /\.mpy$|^\/decks\//;
const FIRMWARE_CODE = /^(?!\/probes\/).*\.mpy$/;

const options = JSON.parse(process.argv[2]);
const printed = [];
const interpreter = await Interpreter.start({
  drive: options.drive,
  stackBytes: options.stack_bytes,
  heapBytes: HEAP_BYTES,
  print: (line) => printed.push(line),
});
const { python } = interpreter;
const heap = new Heap(interpreter, findTypes(interpreter));

let ticks = TICKS_PERIOD - FIRST_WRAP_MS;
let seed = 1;
let order = { passes: 3000, step_ms: 100, until: "rest" };
let passes = 0;
let blocksBefore = 0;
let keys = [];
let call = null;
let weighsAtClose = false;
let mostLive = 0;
let last = { live: 0, blocks: 0 };
let readings = newReadings();

function newReadings() {
  return { ring_frames: 0, changes: 0, garbage: 0, largest_write: 0, deck_bytes: 0, peak: null };
}

function liveBytes() {
  last = { live: heap.liveBytes(), blocks: interpreter.get("blocksAllocated") };
  if (last.live > mostLive) [mostLive, readings.peak] = [last.live, heap.describe()];
  return last.live;
}

// A walk of the heap is the meter's main cost, so none is made that could not find a new peak.
function weigh() {
  const allocated = 16 * (interpreter.get("blocksAllocated") - last.blocks);
  if (options.heap_bytes && last.live + allocated > mostLive) liveBytes();
}

function answer(more) {
  const stack = interpreter.takeStackDepth();
  const line = JSON.stringify({ ...readings, stack, printed: printed.splice(0), ...more });
  let unsent = Buffer.from(line + "\n");
  while (unsent.length) unsent = unsent.subarray(writeSync(1, unsent));
  readings = newReadings();
}

function stop(reason) {
  answer({ stopped: reason });
  process.exit();
}

function nextOrder() {
  const [buffer, parts] = [Buffer.allocUnsafe(4000), []];
  while (parts.at(-1)?.at(-1) !== 10) {
    const count = readSync(0, buffer);
    if (!count) process.exit();
    parts.push(Buffer.from(buffer.subarray(0, count)));
  }
  return JSON.parse(Buffer.concat(parts));
}

function isDone() {
  const isLate = passes >= order.passes;
  if (!order.until) return isLate;
  try {
    if (order.until === "rest" ? atRest() : call.isOver) return true;
  } catch (error) {
    // The firmware also sleeps while it starts, before there is anything to ask.
    if (isLate) stop(error.message);
  }
  if (isLate) stop(`no ${order.until} after ${passes} passes`);
  return false;
}

function sleep() {
  const allocated = interpreter.get("blocksAllocated") - blocksBefore;
  readings.garbage = Math.max(readings.garbage, 16 * allocated);
  if (allocated) weigh();
  passes++;
  while (isDone()) {
    answer({
      page: order.until === "rest" ? JSON.parse(describePage()) : null,
      heap: order.describe ? heap.describe() : null,
      reply: order.request ? Buffer.concat(call.reply).toString() : null,
    });
    if (interpreter.get("blocksAllocated") > BLOCKS_BETWEEN_COLLECTIONS) {
      liveBytes(); // The heap must learn which of the blocks that it ignores are about to be freed.
      weighsAtClose = false; // The collector closes forgotten files, with the heap half swept.
      interpreter.withCollection(atRest);
      weighsAtClose = true;
      last.blocks = 0;
    }
    [order, passes] = [nextOrder(), 0];
    seed = order.seed ?? seed;
    if (order.edge) keys.push(order.edge);
    if (order.request) call = { unread: Buffer.from(order.request), from: order.phone, reply: [] };
  }
  // With long steps, a long text would turn its page again before it had been drawn.
  const isSlow = order.until === "rest" && passes > LONG_PASSES;
  ticks = (ticks + (isSlow ? SHORT_STEP_MS : order.step_ms)) % TICKS_PERIOD;
  blocksBefore = interpreter.get("blocksAllocated");
}

python.registerJsModule("meter_host", {
  sleep,
  stop,
  options: () => process.argv[2],
  ticks_ms: () => ticks,
  mem_free: () => (options.heap_bytes ? Math.max(0, options.heap_bytes - liveBytes()) : PSRAM_BYTES),
  collect: weigh,
  next_edge: (buttons) => (keys.length && (buttons >> Math.abs(keys[0])) & 1 ? keys.shift() : 0),
  note_ring_frame: () => void readings.ring_frames++,
  note_change: () => void readings.changes++,
  note_write(bytes) {
    readings.changes++;
    readings.largest_write = Math.max(readings.largest_write, bytes);
  },
  fill_randomly(address, count) {
    const bytes = interpreter.bytesAt(address, count);
    for (let at = 0; at < count; at++) bytes[at] = seed = (seed * 48271) % 0x7fffffff;
  },
  is_calling: () => Boolean(call && !call.isAccepted),
  accept() {
    call.isAccepted = true;
    return call.from;
  },
  receive(address, most) {
    const count = call.unread.copy(interpreter.bytesAt(address, most));
    call.unread = call.unread.subarray(count);
    return count;
  },
  send(address, most) {
    call.reply.push(Buffer.from(interpreter.bytesAt(address, Math.min(most, SENT_AT_ONCE))));
    return call.reply.at(-1).length;
  },
  hang_up: () => void (call.isOver = true),
});

const { read, close } = python.FS;
python.FS.read = (stream, ...rest) => {
  const count = read(stream, ...rest);
  if (stream.path.startsWith("/decks/")) readings.deck_bytes += count;
  return count;
};
python.FS.close = (stream) => {
  if (FIRMWARE_CODE.test(stream.path)) heap.boardNames.addFrom(stream.node.contents);
  if (weighsAtClose && READ_BY_PASSING_CODE.test(stream.path)) weigh();
  close(stream);
};

python.pyimport("built_in_modules");
const { at_rest: atRest, describe_page: describePage } = python.pyimport("adapter");
const source = python.FS.readFile("/code.py", { encoding: "utf8" });
heap.ignorePresent();
interpreter.takeStackDepth();
weighsAtClose = true;
try {
  python.runPython(source);
  stop("code.py ended");
} catch (error) {
  stop(error.type ? error.message : error.stack);
}
