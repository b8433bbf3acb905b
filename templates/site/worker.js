// Serves one request with a fresh copy of the module. src/wasm/exports.rs is the other side.

onmessage = async ({ data: { compiled, blobs } }) => {
  try {
    const { memory, add_buffer, serve, buffer_address, buffer_length } = (await WebAssembly.instantiate(compiled)).exports;
    for (const blob of blobs) {
      const bytes = new Uint8Array(await blob.arrayBuffer());
      // An address over 2 GiB comes as a negative number.
      const address = add_buffer(bytes.length) >>> 0;
      new Uint8Array(memory.buffer).set(bytes, address);
    }
    serve();
    const buffer = (index) => new Uint8Array(memory.buffer, buffer_address(index) >>> 0, buffer_length(index));
    postMessage({ ...JSON.parse(new TextDecoder().decode(buffer(0))), file: new Blob([buffer(1)]) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
