import {
  button, drag, expect, fromMenu, isPhone, openTab, pixelOf, sentence, step, tap, test, timeline, trace,
} from "./support.js";

const ROOM = ["--seed", "11", "--set", "width=64", "--set", "height=40", "--set", "max-crates=3"];
const note = (page) => page.locator(".tour .note");

test.use({ reducedMotion: "reduce" });

test("the whole lecture: by touch on a phone, and by keys alone at a projector", async ({ page }) => {
  const { events } = trace("navmesh", ...ROOM);
  const corner = (vertex) => events.find((event) => event.type === "delaunay.insert" && event.vertex === vertex).point;
  const middle = (triangle) => [0, 1].map((axis) => triangle.reduce((sum, vertex) => sum + corner(vertex)[axis], 0) / 3);
  const press = (name, key) => (isPhone() ? button(page, name).tap() : page.keyboard.press(key));
  const next = async (words) => {
    await press("Next stop", "PageDown");
    await expect(note(page)).toContainText(words);
  };
  const coming = async () => events.slice(await step(page));

  await page.goto("/#/?tour=lecture");
  await expect(note(page)).toContainText("Was that the shortest way?");
  if (!isPhone()) {
    // With a Korean input method on, the key has no letter, only its place.
    await page.locator("body").dispatchEvent("keydown", { key: "Process", code: "KeyP", keyCode: 229 });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    expect(await sentence(page).evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(30);
  }
  await (isPhone() ? fromMenu(page, "Share") : page.keyboard.press("KeyQ"));
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await press("Close", "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await next("circumcircle");
  await expect(sentence(page)).toContainText("Which triangles does the new point destroy?");
  if (isPhone()) {
    const turn = await coming();
    const bad = turn.slice(0, turn.findIndex((event) => event.type === "delaunay.rim")).filter((it) => it.type === "delaunay.bad");
    for (const { triangle } of bad) await tap(page, await pixelOf(page, middle(triangle)));
    await button(page, "Check").tap();
    await expect(sentence(page)).toContainText("✓ Right.");
  } else {
    for (const key of ["KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "Enter"]) await page.keyboard.press(key);
    await expect(sentence(page)).toContainText(/× Not quite\. [A-F]: The point is outside its circle/);
  }

  await next("through a crate");
  await expect(button(page, "Broken rule")).toBeVisible();

  await next("least sum");
  await expect(sentence(page)).toContainText("popped next");
  if (isPhone()) {
    await tap(page, await pixelOf(page, middle((await coming())[0].triangle)));
  } else {
    const sums = (await page.locator(".choices button").allTextContents()).map((text) =>
      text.match(/[\d.]+/g).reduce((sum, number) => sum + Number(number), 0));
    await page.keyboard.press(`Key${"ABCD"[sums.indexOf(Math.min(...sums))]}`);
  }
  await press("Check", "Enter");
  await expect(sentence(page)).toContainText("✓ Right.");

  for (const [words, weight] of [["Dijkstra", 0], ["only 26", 3]]) {
    await next(words);
    await expect(page.locator(".headline").nth(1)).toContainText(`A* weight: ${weight}`);
  }

  await next("taut");
  await expect(sentence(page)).toContainText("What does it do to the funnel?");
  const answer = { "funnel.tighten": "A Tighten", "funnel.hold": "B Hold", "funnel.cross": "C Cross" }[(await coming())[0].type];
  await press(answer, `Key${answer[0]}`);
  await expect(sentence(page)).toContainText("✓ Right.");
  await expect(page.locator(".quiz")).toContainText(`${isPhone() ? 3 : 2} of 3 right`);

  await next("optimum");
  await expect(page.locator(".notice")).toContainText("10.1% longer");
  await (isPhone() ? button(page, "Why?").tap() : button(page, "Why?").press("Enter"));
  await expect(page.locator(".notice")).toContainText("The better corridor lost here");

  await next("36 characters");
  await expect(page.locator(".headline")).toContainText("36 enemies");
  const late = await step(page);
  const { x, y, width } = await timeline(page).boundingBox();
  await (isPhone() ? drag(page, [x + 0.7 * width, y + 20], [x + 0.2 * width, y + 20]) : page.keyboard.press("BracketLeft"));
  await expect.poll(() => step(page)).toBeLessThan(late);

  await expect(page).toHaveURL(/tour=lecture&stop=9/);
  await page.goto("/#/navmesh?step=0");
  await page.reload();
  await openTab(page, "Learn");
  await expect(button(page, "Lecture 9/9")).toBeVisible();
  await expect(button(page, `Predict ${isPhone() ? 3 : 2}/3`)).toBeVisible();
});

test("playing stops before a decision, and a term tells its meaning", async ({ page }) => {
  await page.goto("/#/funnel?seed=2&task=predict");
  await button(page, "Show the answer").click();
  const answered = await step(page);
  await button(page, "Play").click();
  await expect(sentence(page)).toContainText("What does it do to the funnel?");
  await expect(button(page, "Play")).toBeVisible();
  expect(await step(page)).toBeGreaterThan(answered);
  await sentence(page).getByRole("button", { name: "funnel" }).click();
  await expect(page.getByRole("note")).toContainText("The wedge of directions");
});

test("the elbow and the server's verdict can be answered by keys", async ({ page }) => {
  for (const [link, asked] of [["skeleton?task=predict", "Where is the elbow?"], ["server?player=speed&task=predict", "What does the server do?"]]) {
    await page.goto(`/#/${link}`);
    await expect(sentence(page)).toContainText(asked);
    await expect(button(page, "Show the answer")).toBeVisible();
    await expect(page.locator(".landmarks")).toBeHidden();
    await page.keyboard.press("KeyB");
    if (link.startsWith("skeleton")) await page.keyboard.press("Enter");
    await expect(sentence(page)).toContainText(/^(✓ Right|× Not quite)\. B: /);
  }
});
