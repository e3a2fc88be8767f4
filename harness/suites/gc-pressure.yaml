# The lesson is docs/lessons/gc-pressure.md.
name: gc-pressure
description: Which server makes the collector work hardest, and why.

connections: 30
rounds: 3
budget: 9m
jvm_args: [-XX:-UseAdaptiveSizePolicy]

parts:
  - name: classic
    description: The socket servers answer without reading. Only Netty keeps connections alive.
    servers:
      - {name: single-classic, server: single-thread, args: [--classic], expect_faults: true}
      - {name: per-request-classic, server: thread-per-request, args: [--classic], expect_faults: true}
      - {name: pool-classic, server: fixed-pool, args: [--classic], expect_faults: true}
      - netty
    scenarios: hello
    tools: wrk
    stand_in: builtin
    tool_threads: 2
    duration: 6s
    rounds: 5
    budget: 9m
    warmup: 0s
    pin: false
    presets:
      full: {duration: 20s}

  - name: fair
    description: Warm servers that read the request, with and without keep-alive.
    servers: [single-thread, netty]
    scenarios: [hello, hello-close]
    tools: builtin
    presets:
      full:
        servers: [single-thread, thread-per-request, fixed-pool, netty]

  - name: eden
    description: Threads with and without their allocation buffers (TLABs). Their stacks are the same.
    servers:
      - thread-per-request
      - {name: per-request-no-tlab, server: thread-per-request, jvm_args: [-XX:-UseTLAB]}
      - fixed-pool
    scenarios: hello-close
    tools: builtin
    jdks: [17, 25]
    collectors: [parallel, g1]
    # Otherwise G1 grows Eden sevenfold within a second, and jstat cannot tell how much was used.
    jvm_args: [-Xmn170m]
    # Cold, as the classic servers are. The JVM shrinks the buffers as it learns of the threads.
    warmup: 0s
    rounds: 4
    budget: 9m
    presets:
      smoke: {collectors: g1}
      full: {warmup: 2m}

  - name: buffers
    description: A thread per request with allocation buffers of a fixed size.
    servers: thread-per-request
    scenarios: hello-close
    tools: builtin
    flags:
      - {name: tlab-64k, args: [-XX:TLABSize=64k, -XX:-ResizeTLAB]}
      - {name: tlab-1m, args: [-XX:TLABSize=1m, -XX:-ResizeTLAB]}
    warmup: 0s

  - name: stacks
    description: A thread per request with small and large stacks.
    only: full
    servers: thread-per-request
    scenarios: hello-close
    tools: builtin
    flags:
      - {name: stack-256k, args: [-Xss256k]}
      - {name: stack-4m, args: [-Xss4m]}

  - name: collectors
    description: The same load under every collector.
    only: full
    servers: [thread-per-request, fixed-pool]
    scenarios: hello-close
    tools: builtin
    collectors: [serial, parallel, g1, zgc, shenandoah]

claims:
  - claim: As classically done, a thread per request collects most often.
    figure: young_gcs
    of: {part: classic, server: per-request-classic}
    against: {server: [single-classic, pool-classic, netty]}
    at_least: 1.05
    note: A count of collections also grows with the rate. Eden a request does not.

  - claim: As classically done, one thread beats many on trivial work.
    figure: reported_rps
    of: {part: classic, server: single-classic}
    against: {server: [per-request-classic, pool-classic]}
    at_least: 1.05

  - claim: As classically done, Netty is about 24 times as fast as one thread.
    figure: reported_rps
    of: {part: classic, server: netty}
    against: {server: single-classic}
    at_least: 16
    at_most: 36

  - claim: With a connection for each request on both sides, Netty needs less CPU than one thread.
    figure: cpu_us_per_request
    of: {part: fair, server: netty, scenario: hello-close}
    against: {server: single-thread}
    at_most: 0.95
    note: CPU a request compares two servers even where the load tool cannot keep up with either.

  - claim: Keep-alive alone cuts Netty's CPU a request to a third or less.
    figure: cpu_us_per_request
    of: {part: fair, server: netty, scenario: hello-close}
    against: {scenario: hello}
    at_least: 3

  - claim: A thread per request uses at least twice as much Eden for a request as a pool.
    figure: alloc_bytes_per_request
    of: {part: eden, server: thread-per-request}
    against: {server: fixed-pool}
    at_least: 2

  - claim: Thread stacks are what fills Eden, so most of that use remains without allocation buffers.
    figure: alloc_bytes_per_request
    of: {part: eden, server: per-request-no-tlab}
    against: {server: thread-per-request}
    at_least: 0.5
    note: >
      A stack is not on the heap. But each new thread takes a buffer of its own from Eden, and what
      it leaves unused is lost until the next collection.

  - claim: Eden a request follows the size of the buffer; 16 times the size takes at least 8 times the Eden.
    figure: alloc_bytes_per_request
    of: {part: buffers, flags: tlab-1m}
    against: {flags: tlab-64k}
    at_least: 8

  - claim: Stacks of 16 times the size take at least twice the Eden.
    figure: alloc_bytes_per_request
    of: {part: stacks, flags: stack-4m}
    against: {flags: stack-256k}
    at_least: 2
