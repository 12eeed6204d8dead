// node run_script.mjs DRIVE STACK_BYTES MODULE [ARGUMENT...] imports a module from the drive.

import { Heap, findTypes } from "./heap.mjs";
import { Interpreter } from "./interpreter.mjs";

// Garbage piles up until the script asks for `live_bytes`, which most never do.
const HEAP_BYTES = 256 << 20;

const [drive, stack, ...argv] = process.argv.slice(2);
const options = { drive, stackBytes: Number(stack), heapBytes: HEAP_BYTES, print: console.log };
const interpreter = await Interpreter.start(options);
const { python } = interpreter;
const heap = new Heap(interpreter, findTypes(interpreter));
python.registerJsModule("meter_host", {
  live_bytes() {
    const bytes = heap.liveBytes();
    interpreter.withCollection(() => python.runPython("pass"));
    return bytes;
  },
});
try {
  python.runPython(`import sys; sys.argv[:] = ${JSON.stringify(argv)}; import ${argv[0]}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
