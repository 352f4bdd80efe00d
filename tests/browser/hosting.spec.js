// The static site, in a folder of a host that knows nothing of it.
import { existsSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { button, expect, fromMenu, isPhone, navtrace, sentence, serve, test } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

async function host(folder) {
  navtrace("site", folder);
  const server = createServer((request, response) => {
    const path = join(folder, request.url.replace("/class/", "") || "index.html");
    if (!existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: server.address().port, stop };
}

test.use({
  serviceWorkers: "allow",
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: ["--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP classroom.test 127.0.0.1"],
  },
});

test("after one visit it works offline, and a new release replaces it", async ({ page }, info) => {
  test.skip(!isPhone(), "it does not depend on the screen");
  const site = info.outputPath("site");
  const { port, stop } = await host(site);
  const kept = () => page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
  await page.goto(`http://127.0.0.1:${port}/class/#/funnel?step=3`);
  await expect.poll(kept).toHaveLength(1);

  let folder = readdirSync(site).find((name) => name.startsWith("app-"));
  for (const release of ["app-second", "app-third"]) {
    renameSync(join(site, folder), join(site, release));
    for (const file of ["index.html", "sw.js"].map((name) => join(site, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(folder, release));
    }
    folder = release;
    await page.reload();
    await expect(page.locator("meta[name=navtrace-assets]")).toHaveAttribute("content", `${release}/`);
    await button(page, "Learn").waitFor();
    await page.evaluate(async () => {
      const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      if (registration.installing || registration.waiting) await replaced;
    });
  }
  await expect.poll(kept).toEqual(["second", "third"].map((release) => expect.stringContaining(release)));

  stop();
  await page.reload();
  await expect(sentence(page)).toContainText("Portal 0", { ignoreCase: true });
  // Another lesson's part, a tour and the worker, none of which this visitor has used.
  await page.goto(`http://127.0.0.1:${port}/class/#/?tour=bake&stop=6`);
  await expect(sentence(page)).toContainText("Baked");
});

test("a file that was served is not asked for offline", async ({ page }) => {
  test.skip(!isPhone(), "it does not depend on the screen");
  const server = await serve("tests/cases/imports/two-storeys.obj");
  await page.goto(server.url);
  await expect(page.locator(".headline")).toContainText("two-storeys.obj");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await server.stop();
  await page.goto("about:blank");
  await page.goto(`${server.url}#/funnel?step=3`);
  await expect(sentence(page)).toContainText("Portal 0", { ignoreCase: true });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("over plain HTTP all else works, and links lead to where the page is", async ({ page }, info) => {
  const { port, stop } = await host(info.outputPath("site"));
  await page.goto(`http://classroom.test:${port}/class/#/?tour=homework&stop=4`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.locator(".headline")).toContainText("straight path");
  await fromMenu(page, "Share");
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/^http:\/\/classroom\.test:\d+\/class\/#\/navmesh/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Copy").first().click();
  await expect(button(page, "Copied")).toBeVisible();
  stop();
});
