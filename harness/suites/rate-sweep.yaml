name: rate-sweep
description: The highest rate that each server holds with a p99 within 50 ms.

scenarios: [hello]
slo: 50ms
