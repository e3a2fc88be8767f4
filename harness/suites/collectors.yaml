# The lesson is docs/lessons/collectors.md.
name: collectors
description: Which garbage collector suits which heap size? One server runs under each of them.

# It also runs on JDK 8, which CMS needs.
servers: textbook-netty
added: {alone: true}
scenarios: hello
collectors: [serial, parallel, g1, zgc, shenandoah]
heaps: [128m, 512m]
live_data: 32m
# On two cores, pinning would leave one core to collectors that are made for several.
pin: false
duration: 5s
warmup: 12s
rounds: 4
budget: 9m

presets:
  full:
    heaps: [128m, 256m, 512m, 1g, 2g]
    rounds: 6
