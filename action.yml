name: hellobench gate
description: Measures your Java server against its base commit, and fails on a slowdown.

inputs:
  artifact:
    description: The runnable jar that the build produces, such as target/app-*.jar.
    required: true
  build:
    description: The command that builds the jar. The default is Maven's package goal, without tests.
  path:
    description: The request paths to measure, one per line. Without a suite, the default is /.
  method:
    description: The HTTP method. The default is GET, or POST if there is a body.
  headers:
    description: The headers to send, one per line. Write a secret as ${NAME}, and set NAME under env.
  body:
    description: The body to send.
  body-file:
    description: A file with the body to send.
  expect-status:
    description: The status of a right answer. The default is any 2xx.
  suite:
    description: A suite file. Its scenarios are measured, with its services.
  rate:
    description: A fixed number of requests per second.
  connections:
    description: The number of open connections. The default is 40.
  server-args:
    description: The server's arguments, one per line. If none contains {port}, the gate adds --port N.
  jvm-args:
    description: JVM flags, one per line. They may contain {port} too.
  baseline:
    description: The commit, branch or tag to compare with. The default is the commit that the change is applied to.
  threshold:
    description: The verdict is pass only if a slowdown of this size is ruled out.
    default: 10%
  p99-threshold:
    description: The verdict is regression if p99 clearly rises by more than this, and by 1 ms.
    default: 25%
  pairs:
    description: The maximum number of JVM pairs to measure for each path.
    default: '12'
  duration:
    description: How long each JVM is measured.
    default: 4s
  warmup:
    description: The time limit for the warm-up of each JVM.
    default: 1m
  budget:
    description: The time limit for the whole gate, including both builds.
    default: 20m
  on-undecided:
    description: What to do if the gate cannot decide. Either pass (with a warning) or fail.
    default: pass
  insecure:
    description: Whether a server started with --tls may have a self-signed certificate.
    default: 'false'
  report-name:
    description: The name under which the report is uploaded. Each use in one workflow needs its own.
    default: hellobench-gate

outputs:
  verdict:
    description: pass, regression, undecided or error.
    value: ${{ steps.gate.outputs.verdict }}
  report:
    description: The folder with summary.md, report.html, junit.xml and gate.json.
    value: ${{ steps.gate.outputs.report }}

runs:
  using: composite
  steps:
    - id: gate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/ci/action.sh"'
      env:
        ARTIFACT: ${{ inputs.artifact }}
        BUILD: ${{ inputs.build }}
        REQUEST_PATHS: ${{ inputs.path }}
        GATE_METHOD: ${{ inputs.method }}
        GATE_HEADERS: ${{ inputs.headers }}
        GATE_BODY: ${{ inputs.body }}
        GATE_BODY_FILE: ${{ inputs.body-file }}
        GATE_EXPECT_STATUS: ${{ inputs.expect-status }}
        GATE_SUITE: ${{ inputs.suite }}
        GATE_RATE: ${{ inputs.rate }}
        GATE_CONNECTIONS: ${{ inputs.connections }}
        GATE_P99_THRESHOLD: ${{ inputs.p99-threshold }}
        SERVER_ARGS: ${{ inputs.server-args }}
        JVM_ARGS: ${{ inputs.jvm-args }}
        BASELINE: ${{ inputs.baseline }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        THRESHOLD: ${{ inputs.threshold }}
        PAIRS: ${{ inputs.pairs }}
        DURATION: ${{ inputs.duration }}
        WARMUP: ${{ inputs.warmup }}
        BUDGET: ${{ inputs.budget }}
        INSECURE: ${{ inputs.insecure }}
        ON_UNDECIDED: ${{ inputs.on-undecided }}
    - uses: actions/upload-artifact@v7
      if: always() && steps.gate.outputs.report != ''
      with:
        name: ${{ inputs.report-name }}
        path: ${{ steps.gate.outputs.report }}
