// Passes each job to the wasm. Every request and every reply is [kind, ...details].
import init, { picture, work } from "./navtrace_worker.js";

const ready = init();

/** @param {string} stage @param {number} share */
const report = (stage, share) => postMessage(["progress", stage, share]);

/** @param {string} shot @param {Uint8Array} recording @returns {Promise<[string, Uint8Array]>} */
async function draw(shot, recording) {
  const font = await (await fetch("sans.otf")).arrayBuffer();
  return ["", picture(shot, recording, new Uint8Array(font), report)];
}

/** @param {MessageEvent<["work", string, File[]] | ["picture", string, Uint8Array]>} event */
onmessage = async ({ data }) => {
  try {
    await ready;
    const [detail, ...buffers] = data[0] === "work" ? work(data[1], data[2], report) : await draw(data[1], data[2]);
    postMessage(["done", detail, ...buffers], { transfer: buffers.map((bytes) => bytes.buffer) });
  } catch (error) {
    postMessage([typeof error === "string" ? "refused" : "crashed", String(error)]);
  }
};
