// The user's own code, and any program's trace.
import AxeBuilder from "@axe-core/playwright";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { button, download, drag, expect, isPhone, openFile, openTab, picture, pixelOf, saved, sentence, serve, step, test, textFile, timeline } from "./support.js";

const answer = (name) => readFileSync(`tests/cases/answers/${name}`, "utf8");
const editor = (page) => page.getByRole("textbox", { name: "Your code" });
const currentLine = (page) => page.locator(".cm-line.is-current");
const variable = (page, name) => page.locator(".variable", { has: page.getByText(name, { exact: true }) }).first();

async function write(page, source, then) {
  await editor(page).fill(source);
  await button(page, then).click();
  await expect(page.locator("#stage")).toBeVisible();
}

test("a starter runs, and is stepped, broken on and traced back", async ({ page }) => {
  await page.goto("/#/funnel");
  await openTab(page, "Learn");
  await button(page, "Write it yourself").click();
  await button(page, "Run").click();
  await expect(sentence(page)).toContainText("but the shortest is");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await button(page, "The line that made it").click();
  await expect(currentLine(page)).toContainText("path.push(middle)");
  await expect(sentence(page)).toContainText("path[1] =");
  await variable(page, "middle").getByRole("button").first().click();
  await expect(currentLine(page)).toContainText("const middle");

  await page.locator(".cm-lineNumbers").getByText("9", { exact: true }).click();
  await page.getByRole("textbox", { name: "Condition" }).fill("path.length == 5");
  await page.keyboard.press("Enter");
  await button(page, "Continue").click();
  await expect(sentence(page)).toContainText("path[4] =");

  // A reload runs nothing, and Run then comes back to the same step.
  await expect(page).toHaveURL(new RegExp(`step=${await step(page)}&`));
  await page.reload();
  await expect(sentence(page)).toContainText("Run plays your code");
  await button(page, "Run").click();
  await expect(sentence(page)).toContainText("path[4] =");
});

test("Judge shrinks a failure, and passes a right answer", async ({ page }) => {
  await page.goto("/#/code?exercise=funnel");
  await write(page, answer("funnel-wrong-no-restart.ts"), "Judge");
  await expect(page.locator(".verdict")).toContainText(/Wrong on case \d+, shrunk to [234] portals/);
  await expect(sentence(page)).toContainText(/Your path (leaves the corridor at portal \d|is .* long)/);
  await button(page, "Our own run").click();
  await expect(page).toHaveURL(/#\/funnel\?.*drawing=portals/);
  await page.goBack();

  await write(page, answer("funnel-right-deque.ts"), "Judge");
  await expect(page.locator(".verdict")).toContainText("Right on all 900 cases");
  expect(String(await saved(page, () => button(page, "Save the code").click()))).toBe(answer("funnel-right-deque.ts"));
  await editor(page).press("x");
  await expect(page.locator(".verdict")).toHaveCount(0);
});

test("a dragged input runs again, and indices can be shown", async ({ page }) => {
  await page.goto("/#/code?exercise=two-bone");
  await openFile(page, textFile("arm.ts", answer("two-bone-right-cosines.ts")));
  await expect(page).toHaveURL(/code=/);
  await button(page, "Run").click();
  await expect(sentence(page)).toContainText("Right for this one input");
  const input = async () => JSON.parse((await download(page)).split("\n")[1]).input["two-bone"];
  await drag(page, await pixelOf(page, (await input()).target), await pixelOf(page, [-3, 4]));
  await expect.poll(async () => (await input()).target).toEqual([-3, 4]);
  await expect(sentence(page)).toContainText("Right for this one input");

  await page.getByRole("combobox", { name: "Exercise" }).selectOption("astar");
  await expect(editor(page)).toContainText("function astar");
  await button(page, "Run").click();
  await expect.poll(() => step(page)).toBeGreaterThan(5);
  await button(page, "Step back").click();
  await page.waitForTimeout(500);
  const plain = await picture(page);
  await page.getByLabel("Show route as").selectOption("points");
  await expect.poll(() => picture(page)).not.toBe(plain);
});

test("broken code names its line, keeps its steps, and leaves the page alive", async ({ page }) => {
  await page.goto("/#/code");
  for (const [name, words, least] of [
    ["syntax", "Line 16: Syntax error", 1],
    ["throw", "Line 20: It threw TypeError", 50],
    ["endless-loop", "out of steps", 5000],
    ["allocates", "out of steps", 100],
  ]) {
    await write(page, answer(`funnel-broken-${name}.ts`), "Run");
    await expect(page.getByRole("alert")).toContainText(words);
    expect(await step(page)).toBeGreaterThan(least);
    await expect(page.locator(".cm-line.is-wrong")).toBeAttached();
  }
  await page.goto("/#/grid");
  await page.goto("/#/code");
  await expect(editor(page)).toContainText("Point");
  await expect(sentence(page)).toContainText("Run plays your code");
});

test("their code reaches no network, storage or page", async ({ browser, baseURL }) => {
  test.skip(isPhone(), "the same in both");
  const heard = [];
  const listener = createServer((request, response) => (heard.push(request.url), response.end()));
  listener.on("upgrade", (request, socket) => (heard.push(request.url), socket.destroy()));
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${listener.address().port}`;
  // Its own page, since the browser reports each refusal as an error.
  const page = await browser.newPage({ baseURL, viewport: { width: 1920, height: 1080 } });
  await page.goto("/#/code");
  const tries = {
    fetch: `fetch("http://${host}/fetch", { mode: "no-cors" }).catch(() => {})`,
    request: `{ const it = new XMLHttpRequest(); it.open("GET", "http://${host}/request", false); it.send(); }`,
    script: `importScripts("http://${host}/script")`,
    module: `import("http://${host}/module").catch(() => {})`,
    socket: `new WebSocket("ws://${host}/socket")`,
    events: `new EventSource("http://${host}/events")`,
    worker: `new Worker(URL.createObjectURL(new Blob(['fetch("http://${host}/worker")'])))`,
    database: `indexedDB.open("navtrace")`,
    caches: `caches.keys()`,
    storage: `localStorage.length`,
    page: `parent.document.title`,
  };
  const attempts = Object.entries(tries).map(([name, code]) => `try { ${code} } catch { console.log("no ${name}") }`);
  await write(page, `function funnel() {\n${attempts.join("\n")}\nconsole.log("origin", origin)\n}`, "Run");
  for (const refused of ["no database", "no caches", "no storage", "no page", "origin null"]) {
    await expect(page.locator(".console")).toContainText(refused);
  }
  await page.waitForTimeout(1000);
  // The page itself is heard, so silence means something.
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }), `http://${host}/page`);
  expect(heard).toEqual(["/page"]);
  await page.close();
  listener.close();
});

test("the other lessons download none of it", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/#/funnel");
  await openTab(page, "Code");
  expect(fetched.filter((url) => /coding|editor|sandbox|instrument/.test(url))).toEqual([]);
});

test("a game's file is followed as it grows, and starts again when it is cut", async ({ page }, info) => {
  const file = info.outputPath("game.jsonl");
  const header = '{"format":"navtrace","version":1,"lesson":"my-game"}\n';
  const server = await serve(file, "--follow");
  const end = () => timeline(page).getAttribute("max");
  await page.goto(server.url);
  writeFileSync(file, `${header}{"type":"line","line":2,"text":"hp -= 1;","locals":{"hp":2}}\n{"type":"draw.point","at":[1,`);
  await expect(sentence(page)).toContainText("hp = 2");
  appendFileSync(file, '2]}\n{"type":"enemy.spawn","kind":"<b>orc</b>"}\n');
  await expect(sentence(page)).toContainText('enemy.spawn kind "<b>orc</b>"');

  await button(page, "Step back").click();
  appendFileSync(file, '{"type":"enemy.spawn","kind":"elf"}\n');
  await expect.poll(end).toBe("4");
  expect(await step(page)).toBe(2);
  await openTab(page, "Events");
  await page.getByLabel("Break on a type of event…").selectOption("enemy.spawn");
  await page.getByRole("textbox", { name: "Condition" }).fill("kind == elf");
  await page.keyboard.press("Enter");
  await button(page, "Continue").click();
  await expect(sentence(page)).toContainText("elf");
  await openTab(page, "Code");
  await expect(currentLine(page)).toHaveText("hp -= 1;");

  writeFileSync(file, header + '{"type":"restart"}\n'.repeat(20));
  await expect.poll(end).toBe("20");
  await page.reload();
  await expect(sentence(page)).toContainText("restart");
  await page.goto("about:blank");
  server.stop();
});
