import { defineConfig } from "vitest/config";

const SECONDS = 1000;

/** Timeouts only end a hung test, so they leave room for a CI machine with two slow cores. */
const timeout = (seconds: number) => ({ testTimeout: seconds * SECONDS, hookTimeout: seconds * SECONDS });

const ON_THE_BUILD = { globalSetup: "test/support/fresh-build.ts" };

/** Each table stands alone, so a worker's files can share its browser and its compiled scripts. */
const AT_A_TABLE = { ...ON_THE_BUILD, ...timeout(180), isolate: false };

/** Tabs make much garbage. By default V8 copies it again and again, on cores that the other tests need. */
const ROOM_FOR_GARBAGE = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=1024",
  "--single-threaded-gc",
  "--no-flush-bytecode",
];

/** V8 optimises each tab's code afresh, which only a long run repays. */
const OPTIMISING = process.env.npm_lifecycle_event === "storm" ? [] : ["--no-opt"];

const PROJECTS = {
  unit: { ...timeout(60), isolate: false, setupFiles: "test/support/fresh-modules.ts" },
  actions: { ...AT_A_TABLE, provide: { tabs: "node" }, execArgv: [...ROOM_FOR_GARBAGE, ...OPTIMISING] },
  package: { ...ON_THE_BUILD, ...timeout(300) },
  browser: { ...AT_A_TABLE, provide: { reusesProfiles: true } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: Object.entries(PROJECTS).map(([name, options]) => ({
      test: { name, include: [`test/${name}/**/*.test.ts`], expect: { poll: { timeout: 15 * SECONDS } }, ...options },
    })),
  },
});
