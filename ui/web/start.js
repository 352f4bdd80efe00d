import init, { start } from "./navtrace_ui.js";

takeSecret();
// Before the page's own listener, which would take it for a setting.
addEventListener("hashchange", () => takeSecret() && location.reload());
showPicture();
try {
  // There is no preload of the wasm, which Safari would not use, and would then fetch it again.
  await init();
  await start();
  keepForOffline();
} catch (error) {
  const splash = document.getElementById("splash");
  splash?.setAttribute("role", "alert");
  splash?.replaceChildren(`navtrace could not start. 시작하지 못했습니다. (${String(error)})`);
}

/** Moves the presenter's secret out of the address, which is about to be on a projector. */
function takeSecret() {
  const [pair, secret] = /\bsecret=([^&]*)&?/.exec(location.hash) ?? [];
  if (pair === undefined) return false;
  history.replaceState(null, "", location.hash.replace(pair, ""));
  try {
    sessionStorage.setItem("navtrace-secret", decodeURIComponent(secret));
  } catch {
    // Where storage is forbidden, this tab can hold no class.
  }
  return true;
}

/** Shows the lesson's picture while its code comes. */
function showPicture() {
  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=navtrace-${name}]`)?.getAttribute("content") ?? "";
  const lesson = /^#\/?(\w+)/.exec(location.hash)?.[1] ?? "navmesh";
  if (meta("pictures").split(" ").includes(lesson)) {
    const picture = Object.assign(new Image(), { className: "poster", alt: "", src: `${meta("assets")}${lesson}.svg` });
    document.getElementById("splash")?.prepend(picture);
  }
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
