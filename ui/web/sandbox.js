// Where the user's code runs: a worker, in a frame that has no origin and may fetch nothing.
// The worker can be ended at any moment, and it inherits the frame's policy.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  let worker;
  onmessage = ({ data, ports, source }) => {
    if (source !== parent) return;
    if (!data) return worker?.terminate();
    worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(null, ports);
  };
</script>`;

/** @type {Worker | undefined} */
let instrumenter;

/** The instrumenter's result as JSON, unless it could not be fetched or ran out of stack.
 * @param {string} source @returns {Promise<string | undefined>} */
export async function instrument(source) {
  const worker = (instrumenter ??= new Worker(new URL("instrument.js", import.meta.url), { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  /** @type {string | undefined} */
  const result = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.addEventListener("error", () => resolve(undefined), { once: true });
    worker.postMessage(source, [port2]);
  });
  port1.close();
  if (result === undefined) {
    worker.terminate();
    instrumenter = undefined;
  }
  return result;
}

/** @param {string} script an expression for a function from an order to an outcome */
export function open(script) {
  const { port1, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  frame.sandbox.add("allow-scripts");
  // The port is in no scope that the script can see.
  const program = `((answer) => {
    addEventListener("message", ({ ports: [port] }) => {
      port.onmessage = ({ data }) => port.postMessage(answer(data));
    }, { once: true });
  })(${script})`;
  frame.onload = () => frame.contentWindow?.postMessage(program, "*", [port2]);
  document.body.append(frame);

  let giveUp = () => {};
  return {
    /** Nothing, if the worker is still silent after `patience` milliseconds or has been closed.
     * @param {string} order @param {number} patience @returns {Promise<unknown>} */
    ask: (order, patience) =>
      new Promise((resolve) => {
        if (!frame.isConnected) return resolve(undefined);
        /** @param {unknown} [outcome] */
        const settle = (outcome) => {
          clearTimeout(timer);
          resolve(outcome);
        };
        const timer = setTimeout(settle, patience);
        giveUp = settle;
        port1.onmessage = ({ data }) => settle(data);
        port1.postMessage(order);
      }),
    close() {
      giveUp();
      port1.close();
      frame.contentWindow?.postMessage(null, "*");
      frame.remove();
    },
  };
}
