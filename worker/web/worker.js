// Passes each job to the wasm. Every request and every reply is [kind, ...details].
import init, { advise, picture, work } from "./navtrace_worker.js";

const ready = init();

/** @param {string} stage @param {number} share */
const report = (stage, share) => postMessage(["progress", stage, share]);

/** @param {string} shot @param {Uint8Array[]} recordings @returns {Promise<[string, Uint8Array]>} */
async function draw(shot, recordings) {
  const font = await (await fetch("sans.otf")).arrayBuffer();
  return ["", picture(shot, recordings, new Uint8Array(font), report)];
}

/** @typedef {["work", string, File[]] | ["advise", string, File[], number] | ["picture", string, Uint8Array[]]} Job */

/** @param {Job} job @returns {Promise<[string, ...Uint8Array[]]>} */
async function answer(job) {
  if (job[0] === "work") return work(job[1], job[2], report);
  return job[0] === "advise" ? [advise(job[1], job[2], job[3])] : draw(job[1], job[2]);
}

/** @param {MessageEvent<Job>} event */
onmessage = async ({ data }) => {
  try {
    await ready;
    const [detail, ...buffers] = await answer(data);
    postMessage(["done", detail, ...buffers], { transfer: buffers.map((bytes) => bytes.buffer) });
  } catch (error) {
    postMessage([typeof error === "string" ? "refused" : "crashed", String(error)]);
  }
};
