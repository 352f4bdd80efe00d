// Passes each job to the wasm. Every reply is [kind, ...details].
import init, { work } from "./navtrace_worker.js";

const ready = init();

/** @param {string} stage @param {number} share */
const report = (stage, share) => postMessage(["progress", stage, share]);

/** @param {MessageEvent<[string, File[]]>} event */
onmessage = async ({ data: [job, files] }) => {
  try {
    await ready;
    const [takers, ...buffers] = work(job, files, report);
    postMessage(["done", takers, ...buffers], { transfer: buffers.map((bytes) => bytes.buffer) });
  } catch (error) {
    postMessage([typeof error === "string" ? "refused" : "crashed", String(error)]);
  }
};
