name: bats
description: Counts the tests that passed. Failures, skips and what tests printed stay.
match:
  command: bats
  exclude_args: '^(?:-[chxT]$|--(?:count|trace|timing|verbose-run|show-output))'
streams: [stdout, stderr]
lossless: true
pipeline:
  - {action: include, name: tap}
tests:
  - name: a failure and a skip
    source: 'captured: bats 1.13.0'
    command: bats test/cart.bats
    exit_code: 1
    facts: ["rate is 19", "# skip no table"]
    input: |
      1..8
      ok 1 doubles 1
      ok 2 doubles 2
      ok 3 doubles 3
      ok 4 doubles 4
      ok 5 doubles 5
      not ok 6 uses the standard rate
      # (in test file test/cart.bats, line 8)
      #   `[ 19 -eq 20 ]' failed
      # rate is 19
      ok 7 reduced rate # skip no table
      ok 8 rounds up
    expected: |
      1..8
      [4 passed]
      ok 5 doubles 5
      not ok 6 uses the standard rate
      # (in test file test/cart.bats, line 8)
      #   `[ 19 -eq 20 ]' failed
      # rate is 19
      ok 7 reduced rate # skip no table
      ok 8 rounds up
  - name: tests picked by name
    source: 'captured: bats 1.13.0, shortened'
    command: bats -f doubles test/cart.bats
    input: |
      1..5
      ok 1 doubles 1
      ok 2 doubles 2
      ok 3 doubles 3
      ok 4 doubles 4
      ok 5 doubles 5
    unchanged: true
