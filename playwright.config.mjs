import { TITLES } from "./scripts/soaks.mjs";
import { needBrowser } from "./scripts/tools.mjs";

const port = Number(process.env.PORT ?? 4791);

export default {
  testDir: "tests/browser",
  grep: TITLES,
  workers: TITLES ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [["dot"], ["./scripts/skips.mjs"]],
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    serviceWorkers: "block",
    launchOptions: { executablePath: await needBrowser() },
  },
  webServer: { command: `node scripts/lifegate.mjs --port ${port}`, port },
};
