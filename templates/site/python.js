// Running a task's judge or picture in Pyodide. src/wasm/programs.rs says how it is called, and reads its reply.

/** A browser lets no page from a disk load Pyodide's files. */
const canRunPython = location.protocol !== "file:";
const pythonWorkerAddress = URL.createObjectURL(new Blob([site.pythonWorker], { type: "text/javascript" }));
/** The worker for the next run. Each run has a fresh one, as it has a fresh process on the command line. */
let sparePython;

/** Starts loading Python, which takes seconds, before it is needed. */
function preparePython() {
  if (sparePython) return;
  const worker = new Worker(pythonWorkerAddress, { type: "module" });
  worker.postMessage(new URL(site.pyodide, location.href).href);
  sparePython = { worker, loaded: nextReply(worker) };
  // A failure is shown when a run needs this worker.
  sparePython.loaded.catch(() => {});
}

function nextReply(worker) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.crash ? reject(new Error(data.crash)) : resolve(data));
    worker.onerror = (event) => reject(new Error(event.message));
  });
}

/** Runs a program on the Blobs of an input and a raw output, and tells how it finished. */
async function runPython(program, calling, input, output, signal) {
  const { file: readable, ...invocation } = await ask({ invoke: { calling } }, [output], signal);
  const files = await load(program.files);
  signal.throwIfAborted();
  preparePython();
  const { worker, loaded } = sparePython;
  sparePython = null;
  let timer;
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Refusal(() => say("The organizers' program did not finish in {seconds} s, which is not your fault.", program)));
    const start = () => {
      timer = setTimeout(stop, program.seconds * 1000);
      worker.postMessage({ ...program, ...invocation, files, input, output: readable });
      return nextReply(worker);
    };
    signal.addEventListener("abort", () => reject(signal.reason));
    loaded.then(start).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
    preparePython();
  });
}
