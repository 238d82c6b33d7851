name: minitest
description: Counts passing tests and stack frames in gems, and removes rates and spacing. The seed stays.
match:
  command: [ruby, jruby]
  require_args: '(?:_test|\btest_\w+)\.rb$'
variables: {TESTOPTS: '$value'}
streams: [stdout, stderr]
lossless: true
patterns:
  finished: 'Finished in [\d.]+s'
  totals: '\d+ (?:runs|tests), \d+ assertions, '
  problem: ' *(?:\d+\) )?(?:Failure|Error|Skipped):$'
detect:
  - 'Run options: .*--seed \d'
  - '\S+#test_.* = [\d.]+ s = [.FES]$'
  - '(?&finished), [\d.]+ runs/s'
last_line: '(?&totals)'
pipeline:
  - action: render
  - action: include
    name: ruby-stack
  - step: count quick passing tests, unless they were picked by name
    action: collapse
    unless_args: '^(?:-n|--name|--include)|\.rb:\d'
    unless_output: '^Run options: .*(?:-n|--name|--include)\b'
    pattern: '^\S.*#test_.* = 0\.\d+ s = \.$'
    keep_first: 1
    message: '[$count more passed]'
  - step: dots of a run that reached its end
    action: remove_lines
    when: finished
    pattern: '^\.*$'
    preceded_by: '^# Running:$'
    followed_by: '^(?&finished)'
  - step: the title above the first test
    action: remove_lines
    pattern: '^(?:# Running:)?$'
    preceded_by: '^Run options: '
  - step: rates
    action: replace
    pattern: '^((?&finished)), [\d.]+ runs/s, [\d.]+ assertions/s\.$'
    replacement: '$1'
  - step: blank lines between reports
    action: remove_lines
    pattern: '^$'
    followed_by: '^(?:(?&problem)|(?&finished)|(?&totals))'
tests:
  - name: all passing
    source: 'captured: minitest 5.17.0'
    command: ruby test/cart_test.rb
    input: |
      Run options: -n /sums/ --seed 53156

      # Running:

      .

      Finished in 0.000540s, 1852.1914 runs/s, 1852.1914 assertions/s.

      1 runs, 1 assertions, 0 failures, 0 errors, 0 skips
    expected: |
      Run options: -n /sums/ --seed 53156
      Finished in 0.000540s
      1 runs, 1 assertions, 0 failures, 0 errors, 0 skips
  - name: failures and skips stay
    source: 'captured: minitest 5.17.0'
    command: ruby -Itest test/cart_test.rb -v
    exit_code: 1
    facts:
      - '--seed 1'
      - 'CartTest#test_rounds [test/cart_test.rb:5]'
      - 'Actual: 2'
      - 'undefined method `name'''
      - no rates
      - '1 failures, 1 errors'
    input: |
      Run options: -v --seed 1

      # Running:

      CartTest#test_owner = 0.00 s = E
      CartTest#test_counts = 0.00 s = .
      CartTest#test_sums = 0.00 s = .
      CartTest#test_converts = 0.00 s = S
      CartTest#test_rounds = 0.00 s = F

      Finished in 0.001264s, 3954.2040 runs/s, 2372.5224 assertions/s.

        1) Error:
      CartTest#test_owner:
      NoMethodError: undefined method `name' for nil:NilClass

        def test_owner = nil.name
                            ^^^^^
          test/cart_test.rb:6:in `test_owner'

        2) Skipped:
      CartTest#test_converts [test/cart_test.rb:7]:
      no rates

        3) Failure:
      CartTest#test_rounds [test/cart_test.rb:5]:
      Expected: 3
        Actual: 2

      5 runs, 3 assertions, 1 failures, 1 errors, 1 skips
    expected: |
      Run options: -v --seed 1
      CartTest#test_owner = 0.00 s = E
      CartTest#test_counts = 0.00 s = .
      CartTest#test_sums = 0.00 s = .
      CartTest#test_converts = 0.00 s = S
      CartTest#test_rounds = 0.00 s = F
      Finished in 0.001264s
        1) Error:
      CartTest#test_owner:
      NoMethodError: undefined method `name' for nil:NilClass

        def test_owner = nil.name
                            ^^^^^
          test/cart_test.rb:6:in `test_owner'
        2) Skipped:
      CartTest#test_converts [test/cart_test.rb:7]:
      no rates
        3) Failure:
      CartTest#test_rounds [test/cart_test.rb:5]:
      Expected: 3
        Actual: 2
      5 runs, 3 assertions, 1 failures, 1 errors, 1 skips
  - name: unfamiliar output passes through
    source: written
    command: ruby debug_test.rb
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
  - name: what a passing test printed stays under its name
    source: 'captured: minitest 5.17.0'
    command: ruby test/cart_test.rb -v --seed 1
    exit_code: 1
    facts: ['test_logs = rate is 0.2', 'test_converts = 0.00 s = S']
    input: |
      Run options: -v --seed 1

      # Running:

      CartTest#test_sums = 0.00 s = .
      CartTest#test_empties = 0.00 s = .
      CartTest#test_sorts = 0.00 s = .
      CartTest#test_splits = 0.00 s = .
      CartTest#test_counts = 0.00 s = .
      CartTest#test_converts = 0.00 s = S
      CartTest#test_merges = 0.00 s = .
      CartTest#test_logs = rate is 0.2
      0.00 s = .
      CartTest#test_rounds = 0.00 s = F

      Finished in 0.005751s, 1564.8609 runs/s, 1390.9874 assertions/s.

        1) Skipped:
      CartTest#test_converts [test/cart_test.rb:4]:
      no rates

        2) Failure:
      CartTest#test_rounds [test/cart_test.rb:6]:
      Expected: 3
        Actual: 2

      9 runs, 8 assertions, 1 failures, 0 errors, 1 skips
    expected: |
      Run options: -v --seed 1
      CartTest#test_sums = 0.00 s = .
      [4 more passed]
      CartTest#test_converts = 0.00 s = S
      CartTest#test_merges = 0.00 s = .
      CartTest#test_logs = rate is 0.2
      0.00 s = .
      CartTest#test_rounds = 0.00 s = F
      Finished in 0.005751s
        1) Skipped:
      CartTest#test_converts [test/cart_test.rb:4]:
      no rates
        2) Failure:
      CartTest#test_rounds [test/cart_test.rb:6]:
      Expected: 3
        Actual: 2
      9 runs, 8 assertions, 1 failures, 0 errors, 1 skips
  - name: tests picked by name stay
    source: 'captured: minitest 5.17.0'
    command: 'ruby test/cart_test.rb -v --seed 1 -n /s$/ -e ''/rounds|conv|logs/'''
    facts: ['test_merges']
    input: |
      Run options: -v --seed 1 -n "/s$/" -e "/rounds|conv|logs/"

      # Running:

      CartTest#test_sums = 0.00 s = .
      CartTest#test_empties = 0.00 s = .
      CartTest#test_sorts = 0.00 s = .
      CartTest#test_splits = 0.00 s = .
      CartTest#test_counts = 0.00 s = .
      CartTest#test_merges = 0.00 s = .

      Finished in 0.000930s, 6448.8184 runs/s, 6448.8184 assertions/s.

      6 runs, 6 assertions, 0 failures, 0 errors, 0 skips
    expected: |
      Run options: -v --seed 1 -n "/s$/" -e "/rounds|conv|logs/"
      CartTest#test_sums = 0.00 s = .
      CartTest#test_empties = 0.00 s = .
      CartTest#test_sorts = 0.00 s = .
      CartTest#test_splits = 0.00 s = .
      CartTest#test_counts = 0.00 s = .
      CartTest#test_merges = 0.00 s = .
      Finished in 0.000930s
      6 runs, 6 assertions, 0 failures, 0 errors, 0 skips
  - name: the test that hung is named
    source: 'captured: minitest 5.17.0'
    command: timeout 3 ruby slow/sync_test.rb -v --seed 1
    exit_code: 124
    facts: ['test_gives_up']
    input: "\
      Run options: -v --seed 1\n\
      \n\
      # Running:\n\
      \n\
      SyncTest#test_accepts = 0.00 s = .\n\
      SyncTest#test_binds = 0.00 s = .\n\
      SyncTest#test_connects = 0.00 s = .\n\
      SyncTest#test_dials = 0.00 s = .\n\
      SyncTest#test_echoes = 0.00 s = .\n\
      SyncTest#test_gives_up = "
    expected: |
      Run options: -v --seed 1
      SyncTest#test_accepts = 0.00 s = .
      [4 more passed]
      SyncTest#test_gives_up = 
  - name: dots show how far a hung run got
    source: 'captured: minitest 5.17.0'
    command: timeout 3 ruby slow/sync_test.rb --seed 1
    exit_code: 124
    facts: ['.....']
    input: "\
      Run options: --seed 1\n\
      \n\
      # Running:\n\
      \n\
      ....."
    expected: |
      Run options: --seed 1
      .....
