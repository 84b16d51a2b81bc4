// One round of each game in Firefox and WebKit. Playwright drives only its own builds of them, so
// these speak WebDriver.

import { spawn } from "node:child_process";
import { serve } from "../../scripts/lib/server.mjs";
import { expect, test } from "./support.js";

const ENTER = "\uE007";
const DRIVERS = {
  Firefox: { command: ["geckodriver"], options: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], options: {} },
};

async function freePort() {
  const { url, close } = await serve(".");
  close();
  return new URL(url).port;
}

for (const [name, { command, options }] of Object.entries(DRIVERS)) {
  test(`every game plays in ${name}`, async () => {
    test.skip(name === "WebKit" && Boolean(process.env.HUNCH_WITHOUT_WEBKIT));
    // Without a cache, so that every request is counted.
    const host = await serve("dist", { quirk: (_, response) => response.setHeader("Cache-Control", "no-store") });
    const port = await freePort();
    const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
    const call = async (path, body, method = body ? "POST" : "GET") => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
      return value;
    };
    try {
      await expect(() => call("/status")).toPass({ timeout: 30_000 });
      const { sessionId } = await call("/session", {
        capabilities: { alwaysMatch: { ...options, timeouts: { implicit: 30_000 } } },
      });
      const session = `/session/${sessionId}`;
      const find = async (value) =>
        `${session}/element/${Object.values(await call(`${session}/element`, { using: "css selector", value }))[0]}`;
      const sees = (text) => expect.poll(async () => call(`${await find("body")}/text`)).toContain(text);

      for (const [link, entries, ending] of [
        ["?secret=35", ["50", "25", "35"], "You won in 3 guesses!"],
        ["?mode=duel", ["80", "7", "14", "80"], "You guessed the secret number :-)"],
        ["?secret=7408", ["2468", "7408"], "YOU WIN!"],
      ]) {
        await call(`${session}/url`, { url: host.url + link });
        for (const text of entries)
          await call(`${await find("main:not(#shell) #entry")}/value`, { text: text + ENTER });
        await sees(ending);
        await find(".verdict > *");
      }
      await call(`${await find("[data-sheet=statistics]")}/click`, {});
      await sees("Bulls and Cows: won in 2 guesses");
      // The service worker fetches it again, for its own cache.
      const firstVisit = host.requests.slice(0, host.requests.indexOf("/service-worker.js"));
      expect(firstVisit.filter((path) => path.endsWith("/hunch_bg.wasm"))).toHaveLength(1);
      await call(session, undefined, "DELETE");
    } finally {
      process.kill(-driver.pid);
      host.close();
    }
  });
}
