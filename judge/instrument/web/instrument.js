// A worker that instruments each source that it is sent. It replies with nothing if that fails.
import init, { instrument } from "./navtrace_instrument.js";

const ready = init();

/** @param {MessageEvent<string>} event */
onmessage = async ({ data, ports: [reply] }) => {
  try {
    await ready;
    reply.postMessage(instrument(data));
  } catch {
    reply.postMessage(undefined);
  }
};
