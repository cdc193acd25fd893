# The manifest also vouches for the licence, the entry points and the verifier.
format: 1
pin: [LICENSE, generate.ts, verify.ts, src/verifier]
