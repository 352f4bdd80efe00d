// The page in the two engines that the other browser tests do not use. Every iPhone has WebKit.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { navtrace, serve } from "../browser/command.js";
import { start, until, virtualDisplay } from "./webdriver.js";

const { FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB, SCREENSHOTS } = process.env;

async function smoke(t, { send, run, press }) {
  const server = await serve();
  t.after(server.stop);
  const text = (selector) => run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  const timeline = () => run(() => ["value", "max"].map((key) => Number(document.querySelector(".transport input")?.[key])));
  const colours = () =>
    run(() => {
      const stage = document.getElementById("stage");
      return new Set(new Uint32Array(stage.getContext("2d").getImageData(0, 0, stage.width, stage.height).data.buffer)).size;
    });
  let visits = 0;
  const load = async (link) => {
    await send("/url", { url: `${server.url}?visit=${(visits += 1)}#/${link}&lang=en` });
    await until(async () => (await timeline())[1] > 0 && (await colours()) > 50);
    await run(() => {
      window.faults = [];
      addEventListener("error", (event) => window.faults.push(event.message));
      addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
    });
  };
  // About one in fifty workers fails in WebKitGTK, for a reason that is not known. Two in a row fail the test.
  const visit = async (link) => {
    await load(link);
    if (t.name === "WebKit" && (await text(".alert")).includes("background work failed")) {
      t.diagnostic(`the worker failed once on ${link}`);
      await load(link);
    }
    assert.equal(await text(".alert"), "", link);
  };
  const leave = async (name) => {
    if (SCREENSHOTS) writeFileSync(`${SCREENSHOTS}/${t.name}-${name}.png`, await send("/screenshot"), "base64");
    assert.deepEqual([await run(() => window.faults), await text(".alert")], [[], ""], name);
  };

  for (const { name } of JSON.parse(navtrace("lessons", "--json"))) {
    await visit(`${name}?seed=2&step=12`);
    const said = await text("[role=status]");
    await press("Step forward");
    await until(async () => (await timeline())[0] > 12 && (await text("[role=status]")) !== said);
    await press("Live");
    await until(async () => (await timeline())[0] > 13);
    await leave(name);
  }

  // The browser must work out the very run that the command does.
  await visit("navmesh?seed=7&step=0");
  assert.equal((await timeline())[1], navtrace("trace", "navmesh", "--seed", "7").trim().split("\n").length - 1);

  await visit("?tour=lecture&stop=2");
  await press("Show the answer");
  await until(async () => (await text(".choices")).includes("✓"));
  await leave("question");
  await run(() => document.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyQ", key: "ㅂ", bubbles: true })));
  await until(() => run(() => Boolean(document.querySelector("dialog[open]"))));
  await leave("share");
}

test("Firefox", { skip: !(FIREFOX && GECKODRIVER) && "needs Firefox and geckodriver" }, async (t) => {
  const options = { binary: FIREFOX, args: ["-headless"] };
  await smoke(t, await start(t, GECKODRIVER, { "moz:firefoxOptions": options }));
});

test("WebKit", { skip: !(WEBKIT_DRIVER && XVFB) && "needs WebKitWebDriver and Xvfb" }, async (t) => {
  await smoke(t, await start(t, WEBKIT_DRIVER, {}, { DISPLAY: await virtualDisplay(t) }));
});
