# What every suite can name. Scenarios and presets have the same keys as in a suite file.

# closes means that it closes after each answer unless given --keep-alive.
# warmup is the typical time to start and settle. It only serves to estimate a run's length.
servers:
  - {name: single-thread, java: 17, closes: true, warmup: 5s, model: "accept, serve, repeat"}
  - {name: thread-per-request, java: 17, warmup: 5s, model: a new platform thread for each connection}
  - {name: fixed-pool, java: 17, closes: true, warmup: 5s, model: an ExecutorService of fixed size}
  - {name: virtual-threads, java: 21, warmup: 6s, model: a virtual thread for each connection}
  - {name: nio-reactor, java: 17, warmup: 5s, model: hand-written selector loops}
  - {name: netty, java: 17, warmup: 10s, model: "boss and worker event loops, Netty's HTTP codec"}
  - {name: servlet-sync, java: 17, warmup: 20s, model: "Spring Boot, the Tomcat thread waits"}
  - {name: servlet-async, java: 17, warmup: 20s, model: "Spring Boot, DeferredResult frees the Tomcat thread"}
  - {name: tio-boot, java: 17, warmup: 8s, model: tio-boot on asynchronous I/O}

scenarios:
  - name: hello
    description: 13 bytes and no work, with keep-alive offered.
    path: /hello
    expect_body: Hello, World!
  - name: hello-close
    description: 13 bytes and no work, on a new connection for each request.
    path: /hello
    keep_alive: false
    expect_body: Hello, World!
  - name: hello-paced
    description: As hello, at one rate that all servers sustain, to compare CPU a request.
    path: /hello
    rate: 2000
    expect_body: Hello, World!
  - name: json
    description: A small object, serialised for each request.
    path: /json
    expect_body: '{"message":"Hello, World!"}'
  - name: sleep
    description: Each request waits 20 ms, as it would for a database.
    path: /sleep?ms=20
    expect_body: Hello, World!
    expect_wait: 20ms
  - name: cpu
    description: Each request computes 1000 rounds of SHA-256.
    path: /cpu?rounds=1000
    expect_body: 8c8f278ad61b09a8b0fc679a2b9372994d6c88b6c5dd81b168a9aee72ff97ae8
  - name: pipelined
    description: As hello, with 16 requests sent at a time.
    path: /hello
    pipeline: 16
    expect_body: Hello, World!

presets:
  # Also the default for whatever a suite leaves out.
  quick:
    scenarios: [hello]
    connections: [40]
    duration: 3s
    warmup: 30s
    timeout: 10s
    rounds: 3
    budget: 10m
  smoke:
    duration: 1s
    warmup: 0s
    rounds: 1
  full:
    duration: 20s
    warmup: 2m
    rounds: 10
