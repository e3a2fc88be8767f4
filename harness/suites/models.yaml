# The suite that scripts/run-all.sh runs. Copy it to start your own; docs/suites.md has the keys.
name: models
description: All nine servers, side by side.

scenarios: [hello, hello-close, sleep]
connections: [40]

presets:
  full:
    scenarios: [hello, hello-close, hello-paced, json, sleep, cpu, pipelined]
