# The lesson is docs/lessons/gateway.md.
name: gateway
description: What does a gateway cost? A backend is asked directly, and then through the gateway.

services:
  - {name: backend, server: nio-reactor}
servers:
  - {name: direct, server: nio-reactor}
  - {server: textbook-gateway, args: ["{backend.url}"]}
direct: direct

# The usual ways in which a student's gateway learns of its backend.
added:
  jvm_args: ["-DproxyServer={backend.url}", "-DproxyServers={backend.url}"]
  env: {BACKEND_URL: "{backend.url}"}

scenarios:
  - hello
  - hello-paced
rounds: 5
budget: 9m
