import { execSync } from "node:child_process";

/** The command-line and browser tests run what is shipped. */
export default function build() {
  execSync("npm run --silent build", { stdio: "inherit" });
}
