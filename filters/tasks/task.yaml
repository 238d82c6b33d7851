name: task
description: Gives a task's output the filter of the tool that printed it, or the clean-up.
match:
  command: [task, go-task]
  exclude_args: '^(?:-[lanhv]$|--(?:list|dry|summary|verbose|completion))'
variables: {TASK_VERBOSE: --verbose, TASK_DRY: --dry}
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
leaves_alone: [task --list, task --dry test]
tests:
  - name: the failed command stays
    source: 'captured: Task 3.51.1'
    command: task fail
    exit_code: 201
    facts: ['task: [fail] exit 3', 'exit status 3']
    input: |
      task: [fail] echo checking
      checking
      task: [fail] exit 3
      task: Failed to run task "fail": exit status 3
    unchanged: true
  - name: 'skipped tasks and the task''s own line stay'
    source: 'captured: Task 3.51.1'
    command: task ci
    facts: ['Task "docs" is up to date', '✔ schema is current']
    input: |
      task: Task "gen" is up to date
      task: Task "docs" is up to date
      task: [ci] phpunit ../php/tests/LabelTest.php
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      ..                                                                  2 / 2 (100%)

      Time: 00:00.004, Memory: 4.00 MB

      OK (2 tests, 2 assertions)
      task: [ci] echo " ✔ schema is current"
       ✔ schema is current
    expected: |
      task: Task "gen" is up to date
      task: Task "docs" is up to date
      task: [ci] phpunit ../php/tests/LabelTest.php
      PHPUnit 9.6.7
      Time: 00:00.004
      OK (2 tests, 2 assertions)
      task: [ci] echo " ✔ schema is current"
       ✔ schema is current
