# Run by the benchmark of docs/performance.md. virtual-threads needs --jdk with Java 21 or newer.
name: ten-thousand
description: 10,000 open connections, each of whose requests waits for a second.

servers: [nio-reactor, netty, tio-boot, servlet-async, virtual-threads]
scenarios:
  - name: wait-1s
    path: /sleep?ms=1000
    warmup_path: /sleep?ms=1
    expect_body: Hello, World!
    expect_wait: 1s
connections: [10000]
tools: builtin
duration: 15s
warmup: 15s
rounds: 1
