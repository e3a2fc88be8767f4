# The suite that scripts/run-all.sh runs. Copy it to start your own; docs/suites.md has the keys.
name: models
description: All nine servers, side by side.

scenarios: [hello, hello-close, sleep, many-waiting]
connections: [40]
duration: 1s
rounds: 8
waiting_rounds: 2
budget: 590s
# A slow server, so that the load tool is not the bottleneck.
tool_check: servlet-sync

presets:
  full:
    scenarios: [hello, hello-close, hello-paced, json, sleep, many-waiting, cpu, pipelined]
    waiting_rounds: 4
    tool_check: servlet-sync
