# Thread pool, virtual threads or reactive? docs/lessons/choose.md explains each part.
name: choose
description: Which stack suits a service that calls another service?

servers: [servlet-sync, servlet-virtual, servlet-async, webflux, virtual-threads, netty]
services:
  - {name: backend, server: nio-reactor}
rounds: 5
budget: 11m

presets:
  full:
    rounds: 5
    warmup: 1m

parts:
  - name: downstream
    description: Each request calls a service that takes 50 ms.
    scenarios:
      - name: small-pool
        description: A 50 ms call behind 10 connections, which can carry 200 calls per second.
        path: /upstream?ms=50
        warmup_path: /upstream?ms=0
        expect_body: Hello, World!
        expect_wait: 50ms
        server_args: ["--upstream={backend.url}", --upstream-connections=10]
        phases:
          - {duration: 3s, rate: 240}
        latency_limit: 2s
      - name: large-pool
        description: The same call behind 100 connections, which is more than it needs.
        path: /upstream?ms=50
        warmup_path: /upstream?ms=0
        expect_body: Hello, World!
        expect_wait: 50ms
        server_args: ["--upstream={backend.url}", --upstream-connections=100]
        phases:
          - {duration: 6s, rate: 240}

  - name: overload
    description: More requests come than the small pool can carry.
    scenarios:
      - name: overload
        description: Half, twice, and again half of the 200 calls per second that the pool can carry.
        path: /upstream?ms=50
        warmup_path: /upstream?ms=0
        expect_body: Hello, World!
        expect_wait: 50ms
        server_args: ["--upstream={backend.url}", --upstream-connections=10]
        phases:
          - {duration: 2s, rate: 100}
          - {duration: 3s, rate: 400}
          - {duration: 8s, rate: 100}

  - name: stall
    description: The service stands still for one second.
    scenarios:
      - name: stall
        description: Half of the requests call the service, and the others do not need it.
        expect_body: Hello, World!
        server_args: ["--upstream={backend.url}", --upstream-connections=100]
        mix:
          - {name: hello, weight: 1, path: /hello}
          - {name: call, weight: 1, path: "/upstream?ms=50", warmup_path: "/upstream?ms=0", expect_wait: 50ms}
        phases:
          - {duration: 2s, rate: 800}
          - {duration: 1s, rate: 800, stall: backend}
          - {duration: 2s, rate: 800}
        latency_limit: 2s

  - name: mixed
    description: A few requests compute for a long time.
    scenarios:
      - name: mixed
        description: One request in 100 computes 200,000 rounds of SHA-256.
        # No request calls the service. With these options, the warm JVMs of large-pool can be used.
        server_args: ["--upstream={backend.url}", --upstream-connections=100]
        mix:
          - {name: light, weight: 99, path: /hello, expect_body: "Hello, World!"}
          - {name: heavy, weight: 1, path: "/cpu?rounds=200000", warmup_path: "/cpu?rounds=2000"}
        phases:
          - {duration: 3s, rate: 1000}

  - name: footprint
    description: Start-up, and the memory of requests that wait.
    services: []
    # Memory does not need fully compiled code.
    warmup: 3s
    presets:
      full: {warmup: 3s}
    scenarios:
      - name: footprint
        description: More and more requests wait, and the memory is read after a full collection.
        path: /sleep?ms=20
        warmup_path: /sleep?ms=1
        expect_body: Hello, World!
        expect_wait: 20ms
        hold:
          path: /sleep?ms=60000
          counts: [50, 150, 1000, 4000, 6000, 8000, 10000]
