import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20260905), numRuns: Number(process.env.RUNS ?? 60) });
