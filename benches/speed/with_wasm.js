// node with_wasm.js MODULE REQUEST FILE...: serves one request as the practice site does, and prints the
// milliseconds that the module took. It fails unless an input is made or the output is accepted.

const fs = require("fs");

const [module_, request, ...files] = process.argv.slice(2).map((path) => fs.readFileSync(path));
const { memory, add_buffer, serve, buffer_address, buffer_length } = new WebAssembly.Instance(
  new WebAssembly.Module(module_),
).exports;
const start = performance.now();
for (const bytes of [request, ...files]) {
  const address = add_buffer(bytes.length) >>> 0;
  new Uint8Array(memory.buffer).set(bytes, address);
}
serve();
const milliseconds = performance.now() - start;
const reply = Buffer.from(memory.buffer, buffer_address(0) >>> 0, buffer_length(0)).toString();
if (!JSON.parse(reply).hash && JSON.parse(reply).verdict !== "accepted") throw new Error(reply);
console.log(milliseconds);
