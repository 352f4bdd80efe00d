import init, { start } from "./navtrace_ui.js";

try {
  await init();
  await start();
  keepForOffline();
} catch (error) {
  const splash = document.getElementById("splash");
  splash?.setAttribute("role", "alert");
  splash?.replaceChildren(`navtrace could not start. 시작하지 못했습니다. (${String(error)})`);
}

/** Service workers exist only over HTTPS and on localhost. Without one, all else still works. */
function keepForOffline() {
  // It fetches the whole site, so it lets the page have the network first.
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // A sandboxed frame throws at the very mention of it.
    }
  }, 1500);
}
