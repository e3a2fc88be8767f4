# The lesson is docs/lessons/many-connections.md.
name: many-connections
description: tio-boot under ab and wrk, and how much of the difference is the tool's.

servers: tio-boot
stand_in: builtin
duration: 5s
rounds: 6
budget: 9m

parts:
  - name: classic-ab
    description: ab without -k, from a cold start.
    scenarios:
      - name: json-close
        description: A small object, on a new connection for each request.
        path: /json
        keep_alive: false
        expect_body: '{"message":"Hello, World!"}'
    tools: ab
    connections: 1000
    duration: 10s
    warmup: 0s
    pin: false
    presets:
      full: {requests: 10000000, duration: 30m, rounds: 3}

  - name: classic-wrk
    description: wrk on eight threads, which keeps its connections alive, from a cold start.
    scenarios: hello
    tools: wrk
    tool_threads: 8
    connections: 100
    duration: 10s
    warmup: 0s
    pin: false
    presets:
      full: {duration: 30s}

  - name: crossed
    description: Both tools, each with and without keep-alive, and all else the same.
    scenarios: [hello, hello-close]
    tools: [ab, wrk]
    connections: 100

  - name: fair
    description: Connections that stay open, and a tool that counts those it never hears from.
    servers: [tio-boot, netty, thread-per-request]
    scenarios: json
    tools: builtin
    connections: 1000
    rounds: 2
    presets:
      full:
        servers: [tio-boot, netty, nio-reactor, virtual-threads, thread-per-request, servlet-sync]
        connections: [100, 1000, 10000]

claims:
  - claim: As classically done, tio-boot holds 1000 clients without a failure.
    figure: error_pct
    of: {part: classic-ab, connections: 1000}
    at_most: 0

  - claim: As classically done, wrk shows about 3.4 times ab's rate.
    figure: reported_rps
    of: {part: classic-wrk, tool: wrk}
    against: {part: classic-ab, tool: ab}
    at_least: 2.3
    at_most: 5.1

  - claim: The tool makes that difference, so wrk shows at least twice ab's rate on equal terms.
    figure: reported_rps
    of: {part: crossed, tool: wrk}
    against: {tool: ab}
    at_least: 2

  - claim: Keep-alive makes that difference, so it at least doubles the rate with each tool tried.
    figure: reported_rps
    of: {part: crossed, scenario: hello}
    against: {scenario: hello-close}
    at_least: 2

  - claim: tio-boot, Netty and a thread per connection all hold 1000 open connections without a failure.
    figure: error_pct
    of: {part: fair, server: [tio-boot, netty, thread-per-request], connections: 1000}
    at_most: 0

  - claim: None of them leaves one of those connections without an answer.
    figure: never_served
    of: {part: fair, server: [tio-boot, netty, thread-per-request], connections: 1000}
    at_most: 0
    note: A client that is never answered is no failure to wrk, and is in none of its figures.
