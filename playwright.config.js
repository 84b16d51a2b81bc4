import { defineConfig } from "@playwright/test";
import { args, executablePath } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  // One for each step of scripts/test that drives a browser.
  projects: [
    { name: "site", testIgnore: ["trunk.spec.js", "upgrade.spec.js"] },
    { name: "serve", testMatch: "trunk.spec.js" },
    { name: "upgrade", testMatch: "upgrade.spec.js" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Most tests open a new profile or many, which costs the headless shell far less than the whole browser.
    launchOptions: { executablePath: process.env.CHROMIUM_SHELL || executablePath, args },
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
