format: 1
title: What a reserve does to an ICM deal
cases:
  - id: reserve-first
    title: $300 left for the winner
    source: GTO Gecko, ICM deal reserve worksheet, 2026-09-05
    currency: USD
    stacks: [60000, 25000, 15000]
    payouts: [1200, 750, 450]
    reserve: [300]
