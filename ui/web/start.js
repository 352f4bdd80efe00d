import init from "./navtrace_ui.js";

init().catch((/** @type {unknown} */ error) => {
  const splash = document.getElementById("splash");
  splash?.setAttribute("role", "alert");
  splash?.replaceChildren(`navtrace could not start. 시작하지 못했습니다. (${String(error)})`);
});
