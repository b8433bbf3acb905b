// Loading the site's packed files, and asking the WebAssembly module.

/** The bytes of a packed file, as a Blob. */
async function load(address) {
  const script = make("script", { src: address });
  await new Promise((resolve) => document.head.append(Object.assign(script, { onload: resolve, onerror: resolve })));
  script.remove();
  if (!script.packed) {
    throw new Refusal(() => say("The file {address} cannot be loaded. If this site came as an archive, unpack all of it first.", { address }));
  }
  const packed = await fetch(`data:application/gzip;base64,${script.packed}`);
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).blob();
}

const workerAddress = URL.createObjectURL(new Blob([site.worker], { type: "text/javascript" }));
let compiled;

/**
 * Sends the module a request with its Blobs, and gives the reply with its Blob as `file`. Each request has a worker
 * of its own, so the page never waits, `signal` can stop it, and a crash spoils nothing else.
 */
async function ask(request, files, signal) {
  compiled ??= await WebAssembly.compile(await (await load(site.module)).arrayBuffer());
  signal?.throwIfAborted();
  const worker = new Worker(workerAddress);
  const reply = await new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => reject(new Error(event.message));
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.postMessage({ compiled, blobs: [new Blob([JSON.stringify(request)]), ...files] });
  }).finally(() => worker.terminate());
  if (reply.crash) throw new Error(reply.crash);
  if (reply.error) throw new Refusal(() => reply.error[language]);
  return reply;
}
