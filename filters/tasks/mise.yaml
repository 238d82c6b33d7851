name: mise
description: Gives a task's output the filter of the tool that printed it, or the clean-up.
match:
  command: mise
  subcommand: [run, r, tasks run]
  exclude_args: '^(?:-[nh]$|--dry-run)'
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: render
  - step: logs may come before any line by which the test runner is known
    action: include
    name: test-logs
    when_args: '^(?:test|check)\b'
  - step: the filter of whatever the task ran
    action: by_shape
    otherwise:
      - action: fold_repeats
leaves_alone: [mise env, mise ls, mise run --dry-run test, mise exec -- cat notes.txt]
tests:
  - name: the failed command stays
    source: 'captured: mise 2026.4.3'
    command: mise run fail
    exit_code: 3
    facts: ['$ exit 3', 'task failed']
    input: |
      [fail] $ echo checking
      checking
      [fail] $ exit 3
      [fail] ERROR task failed
    unchanged: true
  - name: 'PHPUnit is recognised, and the task''s own line stays'
    source: 'captured: mise 2026.4.3'
    command: mise run ci
    facts: ['✔ schema is current']
    input: |
      [ci] $ phpunit ../php/tests/LabelTest.php
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      ..                                                                  2 / 2 (100%)

      Time: 00:00.004, Memory: 4.00 MB

      OK (2 tests, 2 assertions)
      [ci] $ echo " ✔ schema is current"
       ✔ schema is current
    expected: |
      [ci] $ phpunit ../php/tests/LabelTest.php
      PHPUnit 9.6.7
      Time: 00:00.004
      OK (2 tests, 2 assertions)
      [ci] $ echo " ✔ schema is current"
       ✔ schema is current
