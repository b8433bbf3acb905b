// Loads Pyodide from the address in the first message, and runs the one program of the second.

const MAX_PRINTED_BYTES = 64e6;
// What `python FILE` does. It gives the exit code.
const RUN = `
import os, runpy, sys, traceback

def run(main, args, env):
    os.environ.update(env.to_py())
    sys.argv = [main, *args]
    sys.path.insert(0, os.path.dirname(main))
    code = 0
    try:
        runpy.run_path(main, run_name="__main__")
    except SystemExit as ending:
        code = ending.code or 0
        if not isinstance(code, int):
            print(code, file=sys.stderr)
            code = 1
    except BaseException:
        traceback.print_exc()
        code = 1
    import atexit, gc, io
    atexit._run_exitfuncs()
    # A process that ends also writes out the files that it has left open.
    for stream in [each for each in gc.get_objects() if isinstance(each, io.IOBase)]:
        try:
            stream.flush()
        except (OSError, ValueError):
            pass
    return code & 255

run
`;

const reportCrash = (error) => postMessage({ crash: String(error?.message ?? error) });
onunhandledrejection = (event) => reportCrash(event.reason);

// Pyodide's own way needs a server that knows the file's type, and waits for ever after a failure.
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  } catch (error) {
    reportCrash(error);
    throw error;
  }
};

async function loadPython(indexURL) {
  const [{ loadPyodide }, module] = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  const python = await loadPyodide({ indexURL, packageBaseUrl: indexURL, createPyodideModule: module.default, env: { PYTHONHASHSEED: "0" } });
  const run = python.runPython(RUN);
  onmessage = ({ data }) => runProgram(python, run, data).then(postMessage, reportCrash);
  return {};
}

/** A stream that keeps what is written to it. */
function recorder() {
  let [text, size] = ["", 0];
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const write = (bytes) => {
    if ((size += bytes.length) > MAX_PRINTED_BYTES) reportCrash("the program printed too much");
    else text += decoder.decode(bytes, { stream: true });
    return bytes.length;
  };
  return { write, text: () => text + decoder.decode() };
}

async function runProgram(python, run, { files, start, main, firstArgs, args, env, stdin, input, output }) {
  const { FS } = python;
  const put = (path, bytes) => {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
  };
  for (const [name, packed] of Object.entries(JSON.parse(await files.text()))) {
    put(`/task/${name}`, Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
  }
  for (const [name, blob] of Object.entries({ input, output, answer: new Blob() })) {
    put(`/odjudge/${name}`, new Uint8Array(await blob.arrayBuffer()));
  }
  for (const folder of ["/odjudge/files", `/task/${start}`]) FS.mkdirTree(folder);
  FS.chdir(`/task/${start}`);

  let unread = stdin ? FS.readFile(stdin) : new Uint8Array();
  const read = (buffer) => {
    const piece = unread.subarray(0, buffer.length);
    buffer.set(piece);
    unread = unread.subarray(piece.length);
    return piece.length;
  };
  const [stdout, stderr] = [recorder(), recorder()];
  python.setStdin({ read });
  python.setStdout({ write: stdout.write });
  python.setStderr({ write: stderr.write });

  let code;
  try {
    code = run(`/task/${main}`, [...firstArgs, ...args], env);
  } catch (error) {
    // After `os._exit`.
    code = error.status;
    if (code === undefined) throw error;
  }
  const written = FS.readdir("/odjudge/files").filter((name) => FS.isFile(FS.stat(`/odjudge/files/${name}`).mode));
  const contentOf = (name) => [name, new TextDecoder().decode(FS.readFile(`/odjudge/files/${name}`))];
  return { code, stdout: stdout.text(), stderr: stderr.text(), files: Object.fromEntries(written.map(contentOf)) };
}

onmessage = ({ data }) => loadPython(data).then(postMessage, reportCrash);
