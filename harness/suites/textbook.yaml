# The lesson is docs/lessons/textbook.md.
name: textbook
description: What do the tuned servers add to the textbook's, and what is each addition worth?

tools: builtin
connections: 40
duration: 2s
rounds: 5
budget: 9m

parts:
  - name: sockets
    description: The textbook's socket servers and the tuned ones, with and without keep-alive.
    servers: [textbook-single, single-thread, textbook-per-request, thread-per-request]
    scenarios: [hello, hello-close]

  - name: backlog
    description: More clients connect at once than the textbook's backlog of 50 can hold.
    servers: [textbook-pool, fixed-pool]
    scenarios: hello-close
    connections: 400
    duration: 3s

  - name: netty
    description: From the textbook's Netty server to the tuned one, with one change at a time.
    servers:
      - textbook-netty
      - {name: no-leak-check, server: textbook-netty, jvm_args: [-Dio.netty.leakDetection.level=disabled]}
      - name: pooled-buffers
        server: textbook-netty
        jvm_args: [-Dio.netty.leakDetection.level=disabled, -Dio.netty.allocator.type=pooled]
      - {name: own-handler, server: netty, args: [--nio]}
      - netty
    scenarios: [hello, pipelined]

claims:
  - claim: Keep-alive cuts the CPU time of a thread per request to a fifth or less.
    figure: cpu_us_per_request
    of: {part: sockets, server: textbook-per-request, scenario: hello}
    against: {server: thread-per-request}
    at_least: 5

  - claim: Parsing bytes in small buffers, without a BufferedReader, saves at least half of the garbage.
    figure: alloc_bytes_per_request
    of: {part: sockets, server: textbook-single, scenario: hello-close}
    against: {server: single-thread}
    at_least: 2

  - claim: That also saves a third of the CPU time.
    figure: cpu_us_per_request
    of: {part: sockets, server: textbook-single, scenario: hello-close}
    against: {server: single-thread}
    at_least: 1.5

  - claim: With 400 clients, a backlog of 4096 in place of 50 raises the rate by half or more.
    figure: ok_rps
    of: {part: backlog, server: fixed-pool}
    against: {server: textbook-pool}
    at_least: 1.5
    note: A connection that finds the backlog full is dropped, and its client tries again after a second.

  - claim: The tuned Netty server needs at least a tenth less CPU time than the textbook's.
    figure: cpu_us_per_request
    of: {part: netty, server: netty, scenario: hello}
    against: {server: textbook-netty}
    at_most: 0.9

  - claim: With pipelining, one flush for many answers cuts the CPU time to a half or less.
    figure: cpu_us_per_request
    of: {part: netty, server: pooled-buffers, scenario: pipelined}
    against: {server: own-handler}
    at_least: 2
