# docs/performance.md says what the baselines are, and what each needs. One that cannot run is skipped.
name: baselines
description: The reactors beside nginx, Vert.x and a C loop that only reads and writes.

servers: [floor, nginx, vertx, nio-reactor, netty]
scenarios: [hello, pipelined]
connections: [40]

presets:
  full:
    servers:
      - floor
      - nginx
      - vertx
      - minimal-spring
      - minimal-tio
      - thread-per-request
      - virtual-threads
      - nio-reactor
      - netty
      - servlet-sync
      - servlet-async
      - tio-boot
