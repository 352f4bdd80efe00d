// Times the release page in Chromium. `cargo xtask bench` runs it; arguments pick its sections,
// and the variable LESSONS its lessons.
import { chromium } from "@playwright/test";
import { navtrace, serve } from "../tests/browser/command.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1920, height: 1080 } };
/** @type {string[]} */
const LESSONS = process.env.LESSONS?.split(" ") ?? JSON.parse(navtrace("lessons", "--json")).map((/** @type {{name: string}} */ it) => it.name);

const server = await serve();
const args = ["--disable-background-networking"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });

/** @type {{url: string, bytes: number}[]} */
const fetched = [];

/** Runs in the page before its own scripts, and gives it the probes that the sections use. */
function installProbes() {
  const probes = { draws: 0, firstDraw: Infinity, memories: /** @type {WebAssembly.Memory[]} */ ([]) };
  Object.assign(globalThis, { probes });
  const { beginPath } = CanvasRenderingContext2D.prototype;
  if (location.search === "?draws") {
    CanvasRenderingContext2D.prototype.beginPath = function () {
      probes.draws += 1;
      probes.firstDraw = Math.min(probes.firstDraw, performance.now());
      beginPath.call(this);
    };
  }
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiateStreaming(source, imports);
    probes.memories.push(...Object.values(made.instance.exports).filter((it) => it instanceof WebAssembly.Memory));
    return made;
  };
}

/**
 * @param {string} link
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {(page: import("@playwright/test").Page, session: import("@playwright/test").CDPSession) => Promise<void>} work
 */
async function onPage(link, device, work) {
  const context = await browser.newContext({ ...device, locale: "en", serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  // Over a classroom's plain HTTP, a browser takes gzip and not Brotli.
  if (link.startsWith("?draws")) {
    await context.route("**/*", async (route) => {
      const response = await route.fetch({ headers: { "accept-encoding": "gzip" } });
      fetched.push({ url: route.request().url(), bytes: Number(response.headers()["content-length"]) });
      await route.fulfill({ response });
    });
  }
  await page.goto(server.url + link);
  await page.locator(".transport input:not([max='0'])").waitFor({ state: "attached", timeout: 300_000 });
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  await work(page, session);
  await context.close();
}

/**
 * How long the page's thread is busy in each frame: with script, and with painting too.
 * @param {import("@playwright/test").Page} page
 * @param {{seconds: number, seeking?: boolean}} options With `seeking`, each frame starts with a random seek.
 * @returns {Promise<number[][]>}
 */
const frames = (page, options) =>
  page.evaluate(async ({ seconds, seeking }) => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("[aria-label=Timeline]"));
    const { port1, port2 } = new MessageChannel();
    const times = [];
    let [start, script, random] = [0, 0, 1];
    // A frame starts with whichever callback comes first, be it the page's or ours.
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (draw) => request((time) => ((start ||= performance.now()), draw(time)));
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; start = 0) {
      await new Promise((painted) => {
        port1.onmessage = painted;
        requestAnimationFrame(() => {
          if (seeking) {
            random = (random * 48271) % 2147483647;
            slider.value = String(random % Number(slider.max));
            slider.dispatchEvent(new Event("input", { bubbles: true }));
          }
        });
        requestAnimationFrame(() => {
          script = performance.now() - start;
          port2.postMessage(null);
        });
      });
      times.push([script, performance.now() - start]);
    }
    globalThis.requestAnimationFrame = request;
    return times;
  }, options);

/** @param {import("@playwright/test").CDPSession} session @param {string} name */
const metric = async (session, name) =>
  (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === name)?.value ?? NaN;

/** @param {string} name @param {(string | number)[]} cells */
const row = (name, ...cells) =>
  console.log(name.padEnd(26) + cells.map((it) => (typeof it === "number" ? it.toFixed(1) : it).padStart(12)).join(""));

/**
 * @param {import("@playwright/test").Page} page
 * @param {{seconds: number, seeking?: boolean}} options
 */
async function frameFigures(page, options) {
  const times = await frames(page, options);
  const shares = [0, 1].flatMap((column) => {
    const sorted = times.map((frame) => frame[column]).sort((a, b) => a - b);
    return [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  });
  return [times.length / options.seconds, ...shares];
}

/**
 * Leaves the page for a canvas of the stage's size with every pixel of the device, which is only
 * filled at each frame, and gives the 95th percentile of that.
 * @param {import("@playwright/test").Page} page
 */
async function bareCanvas(page) {
  const box = await page.locator("#stage").boundingBox();
  await page.goto("about:blank");
  await page.setContent(`<meta name="viewport" content="width=device-width"><body style="margin: 0"><canvas></canvas>`);
  await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, size) => {
    const [width, height] = [size?.width ?? 0, size?.height ?? 0];
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    canvas.style.width = `${width}px`;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @param {number} time */
    const fill = (time) => {
      context.fillStyle = `hsl(${time % 360} 50% 50%)`;
      context.fillRect(0, 0, canvas.width, canvas.height);
      requestAnimationFrame(fill);
    };
    fill(0);
  }, box);
  return (await frameFigures(page, { seconds: 4 }))[4];
}
const FRAME_COLUMNS = ["fps", "script p50", "script p95", "whole p50", "whole p95"];

/** @param {import("@playwright/test").Page} page @param {import("@playwright/test").CDPSession} session */
async function megabytes(page, session) {
  await session.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate("probes.memories[0].buffer.byteLength");
  return (Number(wasm) + (await metric(session, "JSHeapUsedSize"))) / 1e6;
}

/** @type {Record<string, () => Promise<void>>} */
const SECTIONS = {
  async bytes() {
    row("KB by gzip", "to poster", "to picture", "to controls");
    for (const lesson of LESSONS) {
      fetched.length = 0;
      await onPage(`?draws#/${lesson}?seed=1`, PHONE, async (page) => {
        await page.waitForFunction("probes.draws > 0");
        /** @type {string[]} */
        const late = await page.evaluate("performance.getEntries().filter((it) => it.startTime > probes.firstDraw).map((it) => it.name)");
        /** @param {(url: string) => boolean} counts */
        const kilobytes = (counts) => fetched.reduce((sum, it) => sum + (counts(it.url) ? it.bytes : 0), 0) / 1000;
        row(lesson, kilobytes((url) => !/\.wasm$|worker/.test(url)), kilobytes((url) => !late.includes(url)), kilobytes(() => true));
      });
    }
  },

  async frames() {
    row("phone, 4× slower", ...FRAME_COLUMNS, "bare p95", "÷ bare", "ratio");
    for (const lesson of LESSONS) {
      await onPage(`#/${lesson}`, PHONE, async (page, session) => {
        await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        const ours = await frameFigures(page, { seconds: 14 });
        const ratio = await page.locator("#stage").evaluate((/** @type {HTMLCanvasElement} */ it) => it.width / it.clientWidth);
        const bare = await bareCanvas(page);
        row(lesson, ...ours, bare, ours[4] / bare, ratio);
      });
    }
  },

  async thousands() {
    row("2,000 agents, live", ...FRAME_COLUMNS, "MB", "bare p95");
    for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      await onPage("#/crowd?agents=2000", device, async (page, session) => {
        row(name, ...(await frameFigures(page, { seconds: 15 })), await megabytes(page, session), await bareCanvas(page));
      });
    }
  },

  async seeks() {
    row("a random seek", ...FRAME_COLUMNS, "sharp after", "bare p95");
    for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      await onPage("#/delaunay?method=walk&points=54000&step=1", device, async (page) => {
        const events = await page.getByLabel("Timeline").getAttribute("max");
        const figures = await frameFigures(page, { seconds: 10, seeking: true });
        row(`${name}, ${events} events`, ...figures, await page.evaluate(timeToRest), await bareCanvas(page));
      });
    }
  },

  async paused() {
    row("paused", "paths drawn");
    for (const lesson of LESSONS) {
      await onPage(`?draws#/${lesson}?step=20`, PHONE, async (page) => {
        await page.waitForTimeout(2500);
        const before = Number(await page.evaluate("probes.draws"));
        await page.waitForTimeout(1500);
        row(lesson, `${Number(await page.evaluate("probes.draws")) - before} (${before})`);
      });
    }
  },

  // The page's clock is made to run fast, so that each frame is a tenth of a second to it.
  async growth() {
    row("MB after", "5 min", "10 min", "20 min", "30 min");
    for (const link of LESSONS.map((name) => (name === "crowd" ? "crowd?agents=2000" : name))) {
      await onPage(`#/${link}`, { viewport: { width: 390, height: 600 } }, async (page, session) => {
        const sizes = [];
        for (const minutes of [5, 5, 10, 10]) {
          await page.evaluate(hurry, minutes);
          sizes.push(await megabytes(page, session));
        }
        row(link, ...sizes);
      });
    }
  },
};

/** The milliseconds until the last long frame of the next second is over. */
async function timeToRest() {
  const start = performance.now();
  let [last, rest] = [start, 0];
  while (last < start + 1000) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    if (now - last > 25) rest = now - start;
    last = now;
  }
  return rest;
}

/** Plays so many minutes of frames as fast as they can be worked out. @param {number} minutes */
async function hurry(minutes) {
  const { port1, port2 } = new MessageChannel();
  const page = /** @type {{due?: FrameRequestCallback[], now: number}} */ (/** @type {unknown} */ (globalThis));
  if (!page.due) {
    [page.due, page.now] = [[], performance.now()];
    globalThis.requestAnimationFrame = (draw) => page.due?.push(draw) ?? 0;
    performance.now = () => page.now;
    await new Promise((resume) => setTimeout(resume, 200));
  }
  for (let frame = 0; frame < 600 * minutes; frame += 1) {
    page.now += 100;
    for (const draw of page.due.splice(0)) draw(page.now);
    await new Promise((next) => ((port1.onmessage = next), port2.postMessage(null)));
  }
}

try {
  const chosen = process.argv.slice(2);
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n## ${name}\n`);
    await section();
  }
} finally {
  await browser.close();
  server.stop();
}
