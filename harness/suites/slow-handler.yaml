# The lesson is docs/lessons/slow-handler.md.
name: slow-handler
description: The three socket servers and Netty, with 20 ms of waiting in each request.

connections: 40
duration: 4s
rounds: 6
budget: 9m

parts:
  - name: classic
    description: The socket servers sleep 20 ms and answer without reading. Netty answers at once.
    servers:
      - name: single-classic
        server: single-thread
        args: [--classic, --delay-ms, 20]
        expect_faults: true
      - name: per-request-classic
        server: thread-per-request
        args: [--classic, --delay-ms, 20]
        expect_faults: true
      - name: pool-classic
        server: fixed-pool
        args: [--classic, --delay-ms, 20, --threads, 40]
        expect_faults: true
      - name: netty-classic
        server: netty
        args: [--boss-threads, 3, --workers, 1000, --backlog, 128]
    scenarios: hello
    tools: sb
    stand_in: [wrk, builtin]
    warmup: 0s
    pin: false
    presets:
      full: {duration: 60s}

  - name: fair
    description: Every server waits the same 20 ms, and pays for a connection each time.
    servers:
      - single-thread
      - thread-per-request
      - fixed-pool
      - netty
      - {name: netty-blocked, server: netty, args: [--block-event-loop, --workers, 4]}
    scenarios:
      - name: sleep-close
        description: Each request waits 20 ms, on a new connection.
        path: /sleep?ms=20
        keep_alive: false
        expect_body: Hello, World!
        expect_wait: 20ms
    tools: builtin

  - name: sweep
    description: As fair, until the clients outnumber the pool's threads.
    only: full
    servers: [thread-per-request, fixed-pool, netty, netty-blocked]
    scenarios: sleep-close
    tools: builtin
    connections: [4, 40, 100, 200]

  - name: tls
    description: What the classic Netty server's optional TLS adds, on connections that stay open.
    only: full
    servers: [netty, {name: netty-tls, server: netty, args: [--tls]}]
    scenarios: sleep
    tools: builtin

claims:
  - claim: As classically done, threads multiply the rate at least tenfold once requests wait.
    figure: reported_rps
    of: {part: classic, server: [per-request-classic, pool-classic]}
    against: {server: single-classic}
    at_least: 10

  - claim: As classically done, a pool beats a thread per request.
    figure: reported_rps
    of: {part: classic, server: pool-classic}
    against: {server: per-request-classic}
    at_least: 1.05

  - claim: As classically done, Netty about doubles the pool's rate, or better.
    figure: reported_rps
    of: {part: classic, server: netty-classic}
    against: {server: pool-classic}
    at_least: 1.33

  - claim: The classic Netty server answers most requests sooner than the 20 ms that the others wait.
    figure: p50_ms
    of: {part: classic, server: netty-classic}
    at_most: 20
    note: No answer can come sooner than its wait, so the median gives away who did the work.

  - claim: Done fairly, threads multiply the rate at least tenfold once requests wait.
    figure: ok_rps
    of: {part: fair, server: [thread-per-request, fixed-pool]}
    against: {server: single-thread}
    at_least: 10

  - claim: Done fairly, a pool beats a thread per request.
    figure: ok_rps
    of: {part: fair, server: fixed-pool}
    against: {server: thread-per-request}
    at_least: 1.05

  - claim: Done fairly, Netty about doubles the pool's rate, or better.
    figure: ok_rps
    of: {part: fair, server: netty}
    against: {server: fixed-pool}
    at_least: 1.33
    note: 40 clients that each wait 20 ms cannot send more than 2,000 requests a second to anyone.

  - claim: Netty is as fast when its handler sleeps on the event loop.
    figure: ok_rps
    of: {part: fair, server: netty-blocked}
    against: {server: netty}
    at_least: 0.9
    note: A loop that sleeps serves nobody else, so four blocked loops are a pool of four.

  - claim: Little's law predicts every rate of the fair part within 10%.
    figure: of_predicted_pct
    of: {part: fair}
    at_least: 90
    at_most: 110
