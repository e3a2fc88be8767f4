# The lesson is docs/lessons/async-servlet.md.
name: async-servlet
description: A blocking and an asynchronous Servlet, with 500 ms of waiting in each request.

scenarios:
  - name: half-second
    description: Each request waits 500 ms.
    path: /sleep?ms=500
    warmup_path: /sleep?ms=0
    expect_body: Hello, World!
    expect_wait: 500ms
tools: jmeter
stand_in: builtin
connections: 200
timeout: 2m
rounds: 3
budget: 9m
presets:
  smoke: {connections: 8}

parts:
  - name: classic-sync
    description: Tomcat has two threads, and each of JMeter's threads sends one request.
    servers: {name: sync-2, server: servlet-sync, args: [--threads, 2]}
    requests: 200
    duration: 60s
    warmup: 0s
    pin: false
    # A round takes a minute, and is the same every time.
    rounds: 2
    presets: &one-request-each
      smoke: {requests: 8}
      full: {duration: 60s}

  - name: classic-async
    description: The same for the asynchronous server.
    servers: {name: async-2, server: servlet-async, args: [--threads, 2]}
    requests: 200
    duration: 60s
    warmup: 0s
    pin: false
    rounds: 8
    budget: 9m
    presets: *one-request-each

  - name: fair
    description: Warm servers under a steady load, and the blocking one gets more threads.
    servers:
      - {name: sync-20, server: servlet-sync, args: [--threads, 20]}
      - {name: sync-200, server: servlet-sync, args: [--threads, 200]}
      - async-2
    duration: 15s
    presets:
      full:
        servers:
          - sync-2
          - sync-20
          - sync-200
          - async-2
          - {name: async-20, server: servlet-async, args: [--threads, 20]}
          - {name: async-200, server: servlet-async, args: [--threads, 200]}
        duration: 3m

claims:
  # The other tools cannot stop at one request for each client.
  - claim: As classically done, async is about 45 times better in the mean.
    figure: mean_ms
    of: {part: classic-sync, tool: jmeter}
    against: {part: classic-async}
    at_least: 30
    at_most: 68

  - claim: As classically done, async is about 73 times better at p90.
    figure: p90_ms
    of: {part: classic-sync, tool: jmeter}
    against: {part: classic-async}
    at_least: 49
    at_most: 110

  - claim: As classically done, async is about 66 times better at p99.
    figure: p99_ms
    of: {part: classic-sync, tool: jmeter}
    against: {part: classic-async}
    at_least: 44
    at_most: 99

  - claim: Async is at least 5 times better in the mean than 20 blocking threads.
    figure: mean_ms
    of: {part: fair, server: sync-20}
    against: {server: async-2}
    at_least: 5

  - claim: Async is still better in the mean than Tomcat's default of 200 blocking threads.
    figure: mean_ms
    of: {part: fair, server: sync-200}
    against: {server: async-2}
    at_least: 1.05
    note: Async makes no wait shorter. It helps once more requests wait than there are threads.

  - claim: The blocking server's rate is its threads divided by 0.5 s, within 10%.
    figure: of_predicted_pct
    of: {server: [sync-2, sync-20, sync-200]}
    at_least: 90
    at_most: 110
