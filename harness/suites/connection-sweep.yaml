name: connection-sweep
description: From 1 to 10,000 connections, each request waiting 20 ms.

scenarios: [sleep]
connections: [1, 10, 100, 1000, 10000]
rounds: 1

# single-thread is left out: it would take over three minutes to answer 10,000 clients once.
servers: [thread-per-request, fixed-pool, virtual-threads, nio-reactor, netty, servlet-sync, servlet-async, tio-boot]

presets:
  full:
    scenarios: [hello, sleep]
