name: rake
description: Gives a task the filter of whatever it ran, and removes the hint about --trace.
match:
  command: rake
  exclude_args: '^(?:-t|--trace.*|--backtrace.*|-[TDPW]|--tasks)$'
  # From --trace in the Rakefile.
  exclude_output: '^\*\* Invoke '
variables: {RAKEOPT: '$value'}
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: render
  - step: the hint about --trace
    action: remove_lines
    pattern: '^\(See full trace by running task with --trace\)$'
  - action: include
    name: migration
  - action: include
    name: ruby
leaves_alone: [rake seed --trace, rake -T]
tests:
  - name: Minitest is recognised
    source: 'captured: rake 13.0.6'
    command: bundle exec rake test
    exit_code: 1
    facts:
      - 'CartTest#test_rounds'
      - 'Actual: 2'
      - 'cart_test.rb:6'
      - 'rake aborted!'
    input: |
      Run options: --seed 32816

      # Running:

      EF.S.

      Finished in 0.001142s, 4378.7553 runs/s, 2627.2532 assertions/s.

        1) Error:
      CartTest#test_owner:
      NoMethodError: undefined method `name' for nil:NilClass

        def test_owner = nil.name
                            ^^^^^
          /home/dev/project/test/cart_test.rb:6:in `test_owner'

        2) Failure:
      CartTest#test_rounds [/home/dev/project/test/cart_test.rb:5]:
      Expected: 3
        Actual: 2

      5 runs, 3 assertions, 1 failures, 1 errors, 1 skips

      You have skipped tests. Run with --verbose for details.
      rake aborted!
      Command failed with status (1)

      Tasks: TOP => test
      (See full trace by running task with --trace)
    expected: |
      Run options: --seed 32816
      EF.S.
      Finished in 0.001142s
        1) Error:
      CartTest#test_owner:
      NoMethodError: undefined method `name' for nil:NilClass

        def test_owner = nil.name
                            ^^^^^
          /home/dev/project/test/cart_test.rb:6:in `test_owner'
        2) Failure:
      CartTest#test_rounds [/home/dev/project/test/cart_test.rb:5]:
      Expected: 3
        Actual: 2
      5 runs, 3 assertions, 1 failures, 1 errors, 1 skips

      You have skipped tests. Run with --verbose for details.
      rake aborted!
      Command failed with status (1)

      Tasks: TOP => test
  - name: a task that raises
    source: 'captured: rake 13.0.6'
    command: rake seed
    exit_code: 1
    facts:
      - no database
      - 'Rakefile:4'
      - 'Tasks: TOP => seed'
    input: |
      rake aborted!
      no database
      /home/dev/project/Rakefile:4:in `block in <top (required)>'
      Tasks: TOP => seed
      (See full trace by running task with --trace)
      prepared
    expected: |
      rake aborted!
      no database
      /home/dev/project/Rakefile:4:in `block in <top (required)>'
      Tasks: TOP => seed
      prepared
  - name: 'a task''s own lines after RSpec''s stay'
    source: 'captured: rake 13.0.6'
    command: rake ci
    facts: ['...', 'Using cache 2.1']
    input: |
      rspec spec -e sums -e counts
      Run options: include {:full_description=>/(?-mix:sums)|(?-mix:counts)/}
      ..

      Finished in 0.00168 seconds (files took 0.11171 seconds to load)
      2 examples, 0 failures

      waiting for the database
      ...

      Using cache 2.1
      released
    expected: |
      rspec spec -e sums -e counts
      Run options: include {:full_description=>/(?-mix:sums)|(?-mix:counts)/}
      ..

      Finished in 0.00168 seconds
      2 examples, 0 failures

      waiting for the database
      ...

      Using cache 2.1
      released
