format: 1
cases:
  - id: worked-example
    source: https://beatthefish.com/tools/icm-calculator/
    stacks: [60000, 30000, 10000]
    payouts: [500, 300, 200]
    claims:
      - { figure: equityShare, printed: ["41.2%", "33.8%", "24.9%"] }
      - { figure: equity, printed: ["$412.40", "$338.30", "$249.30"] }
