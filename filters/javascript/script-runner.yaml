name: script-runner
description: Gives a package script the filter of whatever it ran, and otherwise the lossless clean-up.
fragment: true
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: render
  - action: include
    name: npm-messages
  - step: logs may come before any line by which the test runner is known
    action: include
    name: test-logs
    when_args: '^(?:t|test(?::\S+)?)$'
  - step: each tool that the script ran gets its own filter
    action: by_shape
    otherwise:
      - action: include
        name: node-stack
        lossy: true
      - action: include
        name: coverage-table
      - action: include
        name: cleanup
tests:
  - name: banners lose their blank lines
    source: 'captured: npm 11.19.1'
    exit_code: 3
    facts:
      - hello
    input: |2

      > shop@1.0.0 build
      > npm run hello && node -e "process.exit(3)"


      > shop@1.0.0 hello
      > node hello.js

      hello
    expected: |
      > shop@1.0.0 build
      > npm run hello && node -e "process.exit(3)"
      > shop@1.0.0 hello
      > node hello.js
      hello
