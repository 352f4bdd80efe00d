// 500 phones follow a teacher who scrubs, and then all vote within a second. Every vote is sent
// twice. It fails if one is lost or counted twice.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { SECRET, serve } from "../tests/browser/command.js";

const [PHONES, STEPS, GAP_MS] = [500, 250, 40];
const server = await serve("--class", "--host", "127.0.0.1");
const base = server.url.split("#")[0];
const { code, key } = /** @type {{code: string, key: string}} */ (
  await (await fetch(`${base}class`, { method: "POST", body: SECRET })).json()
);

/** @typedef {{board?: {slide: {link: string}}, tally?: {present: number, count: {voters: number, by_choice: number[]}}}} News */

/** @param {object} first @param {(news: News) => void} hear */
async function connect(first, hear) {
  const socket = new WebSocket(`${base.replace("http", "ws")}class/${code}/socket`);
  /** @param {object} from */
  const send = (from) => socket.send(JSON.stringify({ from }));
  socket.once("open", () => send(first));
  socket.on("message", (text) => hear(JSON.parse(String(text)).news));
  await new Promise((resolve) => socket.once("message", resolve));
  return { socket, send };
}

/** @param {number} step @param {object | null} poll */
const slide = (step, poll = null) => ({
  teacher: { key, board: { slide: { link: `#/navmesh?seed=11&width=64&height=40&max-crates=3&step=${step}` }, poll } },
});

/** @type {News["tally"]} */
let tally;
const teacher = await connect(slide(0), (news) => (tally = news.tally));
/** @type {[number[], number[]]} */
const [sentAt, delays] = [[], []];
const phones = await Promise.all(
  Array.from({ length: PHONES }, (_, device) => {
    let reached = 0;
    return connect({ student: { device } }, ({ board }) => {
      // A step that was skipped has come when a later one has.
      const step = Number(board?.slide.link.split("step=")[1]);
      for (; reached < step; reached++) delays.push(performance.now() - sentAt[reached + 1]);
    });
  }),
);
// One more never reads what it is sent.
(await connect({ student: { device: PHONES } }, () => {})).socket.pause();

for (let step = 1; step <= STEPS; step++) {
  sentAt[step] = performance.now();
  teacher.send(slide(step));
  await sleep(GAP_MS);
}

const words = { en: "", ko: "" };
const topic = { prompt: words, choices: [words, words, words, words], is_multiple: false };
teacher.send(slide(STEPS, { topic, round: 1, is_open: true, results: [] }));
await sleep(300);
await Promise.all(
  phones.map(async ({ send }, device) => {
    await sleep(2 * device);
    const letter = { student: { device, vote: { round: 1, picks: [{ choice: device % 4 }] } } };
    [letter, letter].forEach(send);
  }),
);
const lastVote = performance.now();
while (tally?.count.voters !== PHONES && performance.now() < lastVote + 5000) await sleep(5);
const counted = performance.now() - lastVote;
await sleep(300);

delays.sort((a, b) => a - b);
/** @param {number} share */
const at = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(1);
console.log(`${delays.length} of ${PHONES * STEPS} steps arrived; ms at the median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)}`);
console.log(`votes ${tally?.count.by_choice.join(" ")}, all counted ${counted.toFixed(0)} ms after the last`);
if (process.platform === "linux") console.log(/VmHWM.*/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[0]);
await server.stop();
process.exit(Number(delays.length !== PHONES * STEPS || tally?.count.by_choice.join() !== "125,125,125,125"));
