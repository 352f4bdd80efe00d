import jsQR from "jsqr";
import { readFileSync, writeFileSync } from "node:fs";
import {
  button, download, expect, fromMenu, navtrace, openFile, openTab, saved, sentence, step, test, textFile, timeline,
} from "./support.js";

const DRAWN = "navmesh?seed=2&from=2,7&to=30,7&drawing=room:0,0,40,0,40,20,0,20_10,5,16,5,16,9.5,10,9";
const dialog = (page) => page.getByRole("dialog");

test.use({ reducedMotion: "reduce" });

/** What a camera reads from the code as it is on the screen. */
async function scan(page) {
  const png = await page.getByRole("img", { name: "QR code" }).screenshot({ scale: "css" });
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return { pixels: Array.from(data.filter((_, index) => index % 4 === 0), (red) => (red > 127 ? 1 : 0)).join(""), width, height };
  }, png.toString("base64"));
  const rgba = new Uint8ClampedArray(4 * width * height).map((_, index) => 255 * pixels[index >> 2]);
  return jsQR(rgba, width, height).data;
}

test("the QR code opens the same drawn room, paused on the presenter's step", async ({ page, context }) => {
  await page.goto(`/#/${DRAWN}&weight=3&at=astar.expand:2`);
  await expect(sentence(page)).toContainText("least f");
  await button(page, "Step forward").click();
  const [told, at, recorded] = [await sentence(page).textContent(), await step(page), await download(page)];
  await fromMenu(page, "Share");
  await expect(dialog(page).getByRole("alert")).toContainText("phones cannot open it");

  const phone = await context.newPage();
  await phone.goto(await scan(page));
  await expect(sentence(phone)).toHaveText(told);
  await expect(button(phone, "Play")).toBeVisible();
  expect([await step(phone), await download(phone)]).toEqual([at, recorded]);
  await phone.close();

  for (const [address, warnings] of [["javascript:alert(1)", 1], ["https://example.org/class/?x#y", 0]]) {
    await page.getByLabel("Where the page is").fill(address);
    await page.keyboard.press("Enter");
    await expect(dialog(page).getByRole("alert")).toHaveCount(warnings);
  }
  expect(await scan(page)).toMatch(/^https:\/\/example\.org\/class\/#\/navmesh\?.*drawing=room/);
});

test("what is too large, or rests on a file, is offered as a file", async ({ page }) => {
  const points = (count) => Array.from({ length: count }, (_, at) => `${(at * 37) % 1009}.5,${(at * at) % 997}.25`).join("_");
  for (const [count, words, links] of [[200, "too large for a QR code", 1], [900, "too large for a link", 0]]) {
    await page.goto(`/#/delaunay?method=walk&drawing=points:${points(count)}&step=1`);
    await expect(sentence(page)).toContainText(String(count));
    await fromMenu(page, "Share");
    await expect(dialog(page).getByText(words)).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveCount(links);
    expect(JSON.parse(await saved(page, () => button(page, "Drawing").click())).points).toHaveLength(count);
    await button(page, "Close").click();
  }
  await openFile(page, "tests/fixtures/room-v1.json");
  await expect(page).toHaveURL(/map=room-v1/);
  await fromMenu(page, "Share");
  await expect(dialog(page).getByText("No link can carry this run")).toBeVisible();
  expect(String(await saved(page, () => button(page, "Trace").click()))).toContain('"boundary"');
});

test("a teacher makes a tour of bookmarks and notes, and shares it", async ({ page, context }) => {
  await page.goto("/#/funnel?seed=2&at=funnel.cross:1");
  await button(page, "Learn").waitFor();
  for (const key of ["KeyB", "End", "KeyB"]) await page.keyboard.press(key);
  await openTab(page, "Learn");
  await button(page, "Make a tour").click();
  await button(page, "Add bookmarks").click();
  await page.getByLabel("Title").fill("2주차");
  await page.getByLabel("Note for stop 1").fill("<img src=x onerror=alert(1)> 여기서 꺾입니다");
  await button(page, "Share the tour").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const file = await saved(page, () => button(page, "Save as a file").click());
  expect(JSON.parse(file).stops[0].link).toBe("#/funnel?seed=2&at=funnel.cross:1");

  const student = await context.newPage();
  await student.goto(link);
  await expect(student.locator(".tour .note")).toHaveText("<img src=x onerror=alert(1)> 여기서 꺾입니다");
  await expect(sentence(student)).toContainText("The funnel shuts");
  await button(student, "Leave the tour").click();
  await openFile(student, textFile("tour.json", String(file)));
  await expect(student.locator(".tour h2")).toHaveText("1 / 22주차");
  await openFile(student, textFile("tour.json", String(file).slice(0, -9)));
  await expect(student.getByRole("alert")).toContainText(/tour\.json: .*line \d+/);
});

test("the page exports the very files that the command renders", async ({ page }, info) => {
  writeFileSync(info.outputPath("t.jsonl"), navtrace("trace", "funnel", "--seed", "2"));
  await page.goto("/#/funnel?seed=2&step=12&lang=ko");
  for (const [format, flags] of [["SVG", []], ["PNG", []], ["GIF", ["--first", "10"]]]) {
    await button(page, "학습").waitFor();
    await page.keyboard.press("KeyQ");
    await page.getByLabel("시작 스텝").fill("10");
    await page.getByLabel("끝 스텝").fill("12");
    const ours = await saved(page, () => button(page, format).click());
    navtrace("render", info.outputPath("t.jsonl"), "--step", "12", "--lang", "ko", ...flags, "-o", info.outputPath(`t.${format}`));
    const theirs = readFileSync(info.outputPath(`t.${format}`));
    // The painter rounds a little otherwise without SIMD.
    if (format === "SVG") expect(String(ours)).toBe(String(theirs));
    expect(ours.subarray(0, 10)).toEqual(theirs.subarray(0, 10));
    expect(Math.abs(ours.length / theirs.length - 1)).toBeLessThan(0.1);
  }
});

test("a worksheet prints with its key on a page of its own", async ({ page }, info) => {
  await page.goto("/#/navmesh?seed=2");
  await openTab(page, "Learn");
  await button(page, "Worksheet").click();
  await expect(page.locator(".exercises canvas")).toHaveCount(6);
  await expect(page.locator(".key > li > b")).toHaveText(Array(6).fill(/^[A-F](, [A-F])*$/));
  const pdf = await page.pdf({ path: info.outputPath("sheet.pdf"), format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  await button(page, "Close").click();
  await expect(timeline(page)).toBeVisible();
});

test("embedded, it fits a small frame", async ({ page, baseURL }) => {
  await page.goto("/#/funnel?step=0");
  // Without an icon of its own, the host page would have Chromium ask us for /favicon.ico.
  await page.setContent(`<link rel="icon" href="data:,"><iframe src="${baseURL}?frame#/funnel?step=9&embed=on" width="340" height="420"></iframe>`);
  const frame = page.frameLocator("iframe");
  await button(frame, "Step forward").click();
  await expect(timeline(frame)).toHaveValue("10");
  await expect(frame.getByLabel("Lesson")).toBeHidden();
  expect((await frame.locator("#stage").boundingBox()).height).toBeGreaterThan(200);
  await expect(frame.getByRole("link")).toHaveAttribute("href", /^#\/funnel\?seed=2&step=10&at=[^&]*$/);
});

test("a broken or oversized link gives a message and a working page", async ({ page }) => {
  for (const [query, words] of [
    [`drawing=${"1,".repeat(40_000)}`, "too long"],
    ["drawing=room:0,0,9", "damaged"],
    ["tour=.eyJmb3JtYXQi", "not a sound tour"],
    ["tour=x/../../y", "there is no tour"],
    ["mystery=5", "no mystery 5"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/#/navmesh?${query}`);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.locator(".headline")).toContainText("triangles");
  }
});

const STORAGES = {
  forbidden: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }; },
  "a later release's": () => localStorage.setItem("navtrace", '{"version":2}'),
};
for (const [name, spoil] of Object.entries(STORAGES)) {
  test(`storage that is ${name} gives a message, and the score is kept in memory`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto("/#/funnel?task=predict");
    for (const asked of [1, 2]) {
      await button(page, "A Tighten").click();
      await expect(page.locator(".quiz")).toContainText(`of ${asked} right`);
      await button(page, "Next question").click();
    }
    await expect(page.getByRole("alert")).toContainText("storage is full, forbidden or unreadable");
    if (name.includes("later")) expect(await page.evaluate(() => localStorage.navtrace)).toBe('{"version":2}');
  });
}

test("storage of version 1 opens", async ({ page }) => {
  await page.addInitScript((stored) => localStorage.setItem("navtrace", stored), readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  await page.goto("/#/navmesh?step=0");
  await openTab(page, "Learn");
  await expect(button(page, "Predict 3/4")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("Escape in a field that was typed in closes Share, and the page goes on", async ({ page }) => {
  await page.goto("/#/funnel?step=3");
  for (const [field, text] of [["To step", "7"], ["Where the page is", "nowhere"]]) {
    await page.keyboard.press("KeyQ");
    await page.getByLabel(field).pressSequentially(text);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await button(page, "Step forward").click();
  await expect(timeline(page)).toHaveValue("4");
});

test("a key counts at once after a dialog is closed, and may open it again", async ({ page }) => {
  await page.goto("/#/funnel?step=3");
  await page.keyboard.press("KeyQ");
  for (const [way, reached] of [["button", "4"], ["Escape", "5"]]) {
    await dialog(page).evaluate(async (dialog, way) => {
      const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
      if (way === "Escape") dialog.requestClose();
      else dialog.querySelector("header button").click();
      for (const code of ["ArrowRight", "KeyQ"]) document.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      await closed;
    }, way);
    await expect(timeline(page)).toHaveValue(reached);
    await expect(dialog(page)).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await button(page, "Lesson: Funnel").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "Lesson: Funnel")).toBeFocused();
});

test("a tour that is too large is called a tour", async ({ page }) => {
  const stops = [{ link: "#/funnel", note: "x".repeat(1 << 20) }];
  await page.goto("/#/funnel?step=3");
  await openFile(page, textFile("long.json", JSON.stringify({ format: "navtrace-tour", version: 1, title: "", stops })));
  await expect(page.getByRole("alert")).toContainText("long.json: this tour is too large");
});
