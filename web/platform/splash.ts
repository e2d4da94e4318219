/** Looks after the splash. It is a plain script of its own, so it runs even where the page's modules do not. */
import { siteAnswers } from "./connection";

const PATIENCE_MS = 20_000;
const RELOADED = `lanternfall:reloaded:${location.pathname}`;

// A browser refuses modules from a file, so the splash says how to serve the site.
document.documentElement.classList.toggle("as-file", location.protocol === "file:");

addEventListener("load", () => setTimeout(() => reloadIfStuck().catch(() => {}), PATIENCE_MS));

/** A script that never came, or storage that never answers, has no other cure, and a kiosk has nobody to try it. */
async function reloadIfStuck() {
  const isStuck = () => document.querySelector(".splash") !== null;
  if (!isStuck()) return sessionStorage.removeItem(RELOADED);
  if (sessionStorage.getItem(RELOADED) || !(await siteAnswers()) || !isStuck()) return;
  console.warn("The first screen was not drawn, so the page is loaded again.");
  sessionStorage.setItem(RELOADED, "once");
  location.reload();
}
