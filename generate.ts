import { run } from "./src/cli/program.ts";

await run(["generate", ...process.argv.slice(2)]);
