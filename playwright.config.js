import { defineConfig } from "@playwright/test";
import { args, executablePath } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { executablePath, args }, serviceWorkers: "block", actionTimeout: 20_000 },
});
