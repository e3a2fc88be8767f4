# The lesson is docs/lessons/three-sockets.md.
name: three-sockets
description: One thread, a thread for each request and a pool, with no work to do.

connections: 40
rounds: 7
budget: 9m

parts:
  - name: classic
    description: The servers answer without reading the request, and are measured from a cold start.
    servers:
      - {name: single-classic, server: single-thread, args: [--classic], expect_faults: true}
      - {name: per-request-classic, server: thread-per-request, args: [--classic], expect_faults: true}
      # The classic pool has two threads more than its machine's four cores.
      - {name: pool-classic, server: fixed-pool, args: [--classic, --threads, 6], expect_faults: true}
    scenarios: hello
    tools: sb
    stand_in: [wrk, builtin]
    duration: 5s
    warmup: 0s
    pin: false
    presets:
      full: {duration: 60s}

  - name: fair
    description: The servers read each request, are warm, and all pay for a connection each time.
    servers:
      - single-thread
      - thread-per-request
      - {server: fixed-pool, args: [--threads, 6]}
    scenarios: hello-close
    tools: builtin

  - name: sweep
    description: As fair, from one client to many.
    only: full
    servers: [single-thread, thread-per-request, fixed-pool]
    scenarios: hello-close
    tools: builtin
    connections: [1, 4, 40, 400]

claims:
  - claim: As classically done, one thread is as fast as a pool.
    figure: reported_rps
    of: {part: classic, server: single-classic}
    against: {server: pool-classic}
    at_least: 0.9

  - claim: As classically done, a thread per request is slowest.
    figure: reported_rps
    of: {part: classic, server: per-request-classic}
    against: {server: [single-classic, pool-classic]}
    at_most: 0.95

  - claim: The classic servers answer at least 99% of the requests.
    figure: error_pct
    of: {part: classic}
    at_most: 1
    note: >
      They close with the request unread, which resets the connection, and without saying so, so a
      client's next request on it fails. sb counts failures in its rate, under status 303. wrk lists
      them as socket errors, one for each answer.

  - claim: Counting only the answers, the classic thread per request is still slowest.
    figure: ok_rps
    of: {part: classic, server: per-request-classic}
    against: {server: [single-classic, pool-classic]}
    at_most: 0.95
    note: Only under sb does this differ from the tool's own rate.

  - claim: Done fairly, one thread needs no more CPU for a request than a pool.
    figure: cpu_us_per_request
    of: {part: fair, server: single-thread}
    against: {server: fixed-pool}
    at_most: 1.1
    note: CPU a request compares two servers even where the load tool cannot keep up with either.

  - claim: Done fairly, a thread per request is slowest.
    figure: ok_rps
    of: {part: fair, server: thread-per-request}
    against: {server: [single-thread, fixed-pool]}
    at_most: 0.95
    note: "'hellobench micro' measures what starting a thread costs."
