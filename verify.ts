import { main } from "./src/verifier/main.ts";

main(process.argv.slice(2));
