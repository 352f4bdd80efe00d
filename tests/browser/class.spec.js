// A teacher at a projector and two phones, each in a browser of its own.
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { SECRET } from "./command.js";
import { button, expect, fromMenu, isPhone, openFile, saved, sentence, serve, step, test } from "./support.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const card = (page) => page.locator(".card.class");
const bars = (page) => page.locator(".bars tbody td").allTextContents();

test.use({ reducedMotion: "reduce" });
test.beforeEach(() => test.skip(isPhone(), "it has screens of both sizes"));

/** Opens pages that may lose their connection, but must never throw. */
const opener = (browser, errors) => async (url, options = {}) => {
  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", locale: "en", ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  return page;
};

async function startClass(teacher) {
  await fromMenu(teacher, "Start class");
  const link = await teacher.getByRole("textbox", { name: "Join link" }).inputValue();
  const key = await teacher.evaluate(() => JSON.parse(sessionStorage.getItem("navtrace-class"))[0].key);
  for (const hidden of [SECRET, key]) expect(link + teacher.url() + (await teacher.content())).not.toContain(hidden);
  await teacher.keyboard.press("Escape");
  return link;
}

test("two phones follow and vote twice, through a dropped connection and a restart", async ({ browser }) => {
  const errors = [];
  const open = opener(browser, errors);
  let server = await serve("--class", "--host", "127.0.0.1");
  const teacher = await open(`${server.url}&tour=lecture`, { viewport: { width: 1920, height: 1080 } });
  const link = await startClass(teacher);
  const [first, second] = [await open(link, PHONE), await open(link, { ...PHONE, locale: "ko" })];
  await expect(card(teacher)).toContainText("2 here");
  await expect(second.locator(".tour")).toContainText("먼 길로");

  await button(teacher, "Put it to the room").click();
  await button(first, "A Yes").tap();
  await expect(card(first)).toContainText("Your vote is counted");
  await expect(card(second)).toContainText("지금 투표하세요");
  await second.context().setOffline(true);
  await expect(card(second)).toContainText("연결할 수 없습니다");
  await button(second, "A 네").tap();
  await expect(card(teacher)).toContainText(/1 \/ \d answered/);
  await second.context().setOffline(false);
  await expect(card(teacher)).toContainText("2 / 2 answered");
  await expect(teacher.locator(".bars")).toHaveCount(0);
  await first.reload();
  await expect(button(first, "A Yes")).toHaveAttribute("aria-pressed", "true");
  await button(teacher, "Reveal").click();
  await expect.poll(() => bars(first)).toEqual(["2", "0"]);

  await button(teacher, "Discuss and vote again").click();
  await button(first, "B No").tap();
  await expect(card(teacher)).toContainText("1 / 2 answered");
  await server.stop();
  await expect(card(first)).toContainText("cannot be reached");
  server = await serve("--class", "--host", "127.0.0.1", "--port", new URL(link).port);
  await teacher.reload();
  await button(second, "A 네").tap();
  await expect(card(teacher)).toContainText("2 / 2 answered");
  await button(teacher, "Reveal").click();
  await expect.poll(() => bars(teacher)).toEqual(["2", "1", "0", "1"]);
  expect(String(await saved(teacher, () => button(teacher, "Download the tallies").click()))).toContain("way?,2,B No,1,2,");

  await button(first, "Step back").tap();
  await teacher.keyboard.press("PageDown");
  await expect(sentence(second)).toContainText("삼각형");
  await expect(second.locator(".tour h2")).toContainText("2 / 9");
  await expect(first.locator(".tour h2")).toContainText("1 / 9");
  await button(first, "Follow the teacher").tap();
  await expect(sentence(first)).toContainText("Which triangles");
  expect(await step(first)).toBe(await step(teacher));
  expect(errors).toEqual([]);
  await Promise.all([teacher, first, second].map((page) => page.context().close()));
  await server.stop();
});

test("the projector counts who has passed an exercise", async ({ browser }) => {
  const open = opener(browser, []);
  const server = await serve("--class", "--host", "127.0.0.1");
  const teacher = await open(server.url.replace("#/?", "#/code?exercise=two-bone&"));
  const phone = await open(await startClass(teacher), PHONE);
  await expect(card(teacher)).toContainText("0 / 1 have passed");
  await phone.getByRole("textbox", { name: "Your code" }).fill(readFileSync("tests/cases/answers/two-bone-right-cosines.ts", "utf8"));
  await button(phone, "Judge").tap();
  await expect(card(teacher)).toContainText("1 / 1 have passed");
  await Promise.all([teacher, phone].map((page) => page.context().close()));
  await server.stop();
});

/** nginx before `upstream`, with the very block of the manual, or with that block less its WebSockets. */
async function proxy(upstream, folder, hasSockets) {
  const port = await new Promise((resolve) => {
    const probe = createServer().listen(0, "127.0.0.1", () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
  const block = /```nginx\n(.*?)```/s.exec(readFileSync("docs/class.md", "utf8"))[1].replace("http://127.0.0.1:8737/", upstream);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(" ");
  // Started by root, it looks up a group `nobody`, which Debian does not have.
  const user = process.getuid?.() === 0 ? "user root;" : "";
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/nginx.conf`, `${user} daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${scratch} server { listen 127.0.0.1:${port}; ${hasSockets ? block : block.replace(/.*Upgrade.*/, "")} } }`);
  const nginx = spawn(process.env.NGINX_PROGRAM, ["-c", `${folder}/nginx.conf`, "-e", "stderr"], { stdio: ["ignore", "ignore", "inherit"] });
  const url = `http://127.0.0.1:${port}/navtrace/`;
  await expect.poll(() => fetch(url).then(({ status }) => status, () => 0)).toBe(200);
  return { url, stop: () => nginx.kill() };
}

for (const hasSockets of [true, false]) {
  test(`behind nginx ${hasSockets ? "with" : "without"} WebSockets, the teacher's own map and camera go along`, async ({ browser }, info) => {
    test.skip(!process.env.NGINX_PROGRAM, "set NGINX_PROGRAM");
    const open = opener(browser, []);
    const server = await serve("--class", "--host", "127.0.0.1");
    const nginx = await proxy(server.url.split("#")[0], info.outputPath("nginx"), hasSockets);
    const teacher = await open(`${nginx.url}#/detour?at=end&secret=${SECRET}`);
    const link = await startClass(teacher);
    expect(link).toContain("/navtrace/#/?class=");
    await openFile(teacher, "engine/assets/courtyard.navmesh");
    await expect(teacher.locator(".headline")).toContainText("courtyard.navmesh");
    await button(teacher, "Replay").click();
    await teacher.keyboard.press("End");

    const phone = await open("about:blank", PHONE);
    let frames = 0;
    phone.on("websocket", (socket) => socket.on("framereceived", () => frames++));
    await phone.goto(link);
    await expect(phone.locator(".headline")).toContainText("courtyard.navmesh");
    await teacher.keyboard.press("ArrowLeft");
    await expect.poll(() => step(phone)).toBe(await step(teacher));
    const picture = () => phone.locator("#stage").evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    for (const key of ["Equal", "Equal"]) await teacher.keyboard.press(key);
    await expect.poll(picture).not.toBe(before);
    await expect(card(phone)).toContainText("Following the teacher");
    expect(frames > 0).toBe(hasSockets);

    await button(teacher, "Show the way in").click();
    await button(teacher, "End class").click();
    await expect(card(phone)).toContainText("This class is not on");
    await Promise.all([teacher, phone].map((page) => page.context().close()));
    nginx.stop();
    await server.stop();
  });
}
