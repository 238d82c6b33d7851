name: just
description: Gives a recipe's output the filter of the tool that printed it, or the clean-up.
match:
  command: just
  exclude_args: '^(?:-[lsnhe]$|--(?:list|show|dump|dry-run|summary|evaluate|variables|fmt|choose|edit|completions))'
variables: {JUST_DRY_RUN: --dry-run}
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: render
  - step: logs may come before any line by which the test runner is known
    action: include
    name: test-logs
    when_args: '^(?:test|check)\b'
  - step: the filter of whatever the recipe ran
    action: by_shape
    otherwise:
      - action: fold_repeats
leaves_alone: [just --list, just --show test, just -n test]
tests:
  - name: 'PHPUnit is recognised, and the recipe''s own line stays'
    source: 'captured: just 1.48.1'
    command: just ci
    facts: ['✔ schema is current']
    input: |
      phpunit ../php/tests/LabelTest.php
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      ..                                                                  2 / 2 (100%)

      Time: 00:00.004, Memory: 4.00 MB

      OK (2 tests, 2 assertions)
       ✔ schema is current
    expected: |
      phpunit ../php/tests/LabelTest.php
      PHPUnit 9.6.7
      Time: 00:00.004
      OK (2 tests, 2 assertions)
       ✔ schema is current
  - name: the failed line stays
    source: 'captured: just 1.48.1'
    command: just fail
    exit_code: 3
    facts: ['Recipe `fail` failed on line 5']
    input: |
      exit 3
      error: Recipe `fail` failed on line 5 with exit code 3
    unchanged: true
