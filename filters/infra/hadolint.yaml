name: hadolint
description: Lists the other places of a finding that repeats.
match:
  command: hadolint
  exclude_args: '^(?:-f|--format)'
variables: {HADOLINT_FORMAT: --format}
streams: [stdout, stderr]
lossless: true
patterns:
  finding: '(?:DL|SC)\d{4} (?:error|warning|info|style): .*'
pipeline:
  - action: render
  - step: show a finding once, with its other places
    action: fold_places
    lines: ['(?P<place>\S+:\d+) (?P<text>(?&finding))']
tests:
  - name: a finding that repeats
    source: docs
    command: hadolint Dockerfile
    exit_code: 1
    facts: ["DL3006", "DL3020 error", "Dockerfile:6", "Dockerfile:9"]
    input: |
      Dockerfile:1 DL3006 warning: Always tag the version of an image explicitly
      Dockerfile:3 DL3003 warning: Use WORKDIR to switch to a directory
      Dockerfile:4 DL3020 error: Use COPY instead of ADD for files and folders
      Dockerfile:6 DL3003 warning: Use WORKDIR to switch to a directory
      Dockerfile:9 DL3003 warning: Use WORKDIR to switch to a directory
    expected: |
      Dockerfile:1 DL3006 warning: Always tag the version of an image explicitly
      Dockerfile:3 DL3003 warning: Use WORKDIR to switch to a directory
        same at: Dockerfile:6, Dockerfile:9
      Dockerfile:4 DL3020 error: Use COPY instead of ADD for files and folders
