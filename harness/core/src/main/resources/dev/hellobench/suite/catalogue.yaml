# What every suite can name. Scenarios and presets have the same keys as in a suite file.

# java is the oldest version that it runs on, 17 unless given.
# closes means that it closes after each answer unless given --keep-alive.
# warmup is the typical time to start and settle, 5s unless given. It only serves to estimate a
# run's length.
# blocks has the threads that a waiting request blocks: how many (else one for each core), the
# option that changes that, and perhaps the option with which alone it blocks them.
servers:
  - name: single-thread
    model: accept, serve, repeat
    closes: true
    blocks: {threads: 1}
  - name: thread-per-request
    model: a new platform thread for each connection
  - name: fixed-pool
    model: an ExecutorService of fixed size
    closes: true
    blocks: {threads: 40, option: --threads}
  - name: virtual-threads
    model: a virtual thread for each connection
    java: 21
    warmup: 6s
  - name: nio-reactor
    model: hand-written selector loops
  - name: netty
    model: boss and worker event loops, Netty's HTTP codec
    warmup: 10s
    blocks: {option: --workers, with: --block-event-loop}
  - name: servlet-sync
    model: Spring Boot, the Tomcat thread waits
    warmup: 20s
    blocks: {threads: 200, option: --threads}
  - name: servlet-async
    model: Spring Boot, DeferredResult frees the Tomcat thread
    warmup: 20s
  - name: tio-boot
    model: tio-boot on asynchronous I/O
    warmup: 8s

# A suite gets these only by name.
more_servers:
  - name: servlet-virtual
    model: Spring Boot, a virtual thread waits
    java: 21
    warmup: 20s
  - name: webflux
    model: Spring WebFlux on Reactor Netty
    warmup: 20s

# The programs in servers/textbook. main is the class, and its first argument is the port.
textbook:
  - name: textbook-single
    model: SingleThread.java, with the JDK alone
    main: SingleThread
    closes: true
  - name: textbook-per-request
    model: ThreadPerRequest.java, with the JDK alone
    main: ThreadPerRequest
    closes: true
  - name: textbook-pool
    model: FixedPool.java, with the JDK alone
    main: FixedPool
    closes: true
  - name: textbook-netty
    model: NettyHello.java, with Netty's default settings
    main: NettyHello
    warmup: 10s
  - name: textbook-gateway
    model: Gateway.java, which passes requests to a backend
    main: Gateway
    warmup: 12s

# Outside references. A suite gets them only by name.
baselines:
  - name: floor
    model: a C epoll loop that only reads and writes
    kind: floor
    warmup: 3s
  - name: nginx
    model: the system's nginx, with a fixed answer
    kind: nginx
    warmup: 3s
  - name: vertx
    model: Vert.x core, with no router
    kind: jar
    warmup: 10s
  - name: minimal-spring
    model: Spring Boot with one controller method
    kind: jar
    warmup: 20s
  - name: minimal-tio
    model: tio-boot with one route
    kind: jar
    warmup: 8s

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
  - name: many-waiting
    description: Many clients at once, and each request waits 100 ms.
    path: /sleep?ms=100
    connections: 1000
    expect_body: Hello, World!
    expect_wait: 100ms
    expect_timeouts: true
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
