name: rspec
description: Removes the dots of a passing run, spacing, block labels in backtraces and stack frames in gems.
match:
  command: rspec
  exclude_args: '^(?:-b|--backtrace|--dry-run|--init|--bisect.*|-fj)$'
  # From --backtrace in .rspec.
  exclude_output: '/gems/rspec-core-[^/]+/lib/rspec/core/example\.rb:'
variables: {SPEC_OPTS: '$value'}
streams: [stdout, stderr]
lossless: true
patterns:
  pending: 'Pending: \(Failures listed here '
  finished: 'Finished in .* \(files took '
  totals: '\d+ examples?, \d+ failures?'
  top-level: ':in [`''](?:block (?:\(\d+ levels\) )?in )?<top \(required\)>'''
detect: ['(?&pending)', ' +Failure/Error: ', '(?&finished)']
last_line: '(?&totals)'
pipeline:
  - action: render
  - action: include
    name: ruby-stack
  # After SIGTERM, RSpec counts the example that hung as no failure. Only the dots show that it never ended.
  - step: the dots of a run that passed
    action: remove_lines
    when: succeeded
    pattern: '^\.*$'
    followed_by: '^(?&finished)'
  - step: the report, from its first title to the totals
    action: section
    start: ['^(?&pending)', '^Failures:$', '^An error occurred (?:while loading|in an? `)', '^(?&finished)']
    through: '^(?&totals)'
    pipeline:
      - step: blank lines
        action: remove_lines
        pattern: '^$'
      - step: the remark on pending examples
        action: replace
        pattern: '^(?&pending).*\)$'
        replacement: 'Pending:'
      - step: the label of a block at the top of a file
        action: replace
        pattern: '^( *# \S+:\d+)(?&top-level)$'
        replacement: '$1'
      - step: the time spent loading, unless times were asked for
        action: replace
        unless_args: '^(?:-p|--profile)'
        pattern: '^(Finished in .*) \(files took .*\)$'
        replacement: '$1'
  - step: blank lines around the list of failures
    action: remove_lines
    pattern: '^$'
    followed_by: '^(?:Failed examples:$|rspec \S+ # )'
leaves_alone: [rspec --backtrace, rspec --format json, rspec --dry-run]
tests:
  - name: all passing, on a terminal
    source: 'captured: rspec 3.12.0'
    command: rspec -e sums -e counts
    terminal: true
    input: "Run options: include {:full_description=>/(?-mix:sums)|(?-mix:counts)/}\n\
      \e[32m.\e[0m\e[32m.\e[0m\n\
      \n\
      Finished in 0.00263 seconds (files took 0.16897 seconds to load)\n\
      \e[32m2 examples, 0 failures\e[0m\n\
      \n"
    expected: |
      Run options: include {:full_description=>/(?-mix:sums)|(?-mix:counts)/}
      Finished in 0.00263 seconds
      2 examples, 0 failures
  - name: failures stay whole
    source: 'captured: rspec 3.12.0'
    command: bundle exec rspec
    exit_code: 1
    facts:
      - Cart rounds
      - 'expected: 3'
      - 'got: 2'
      - './lib/cart.rb:4'
      - rate is 0.2
      - '5 examples, 2 failures, 1 pending'
    input: |+
      ..rate is 0.2
      FF*

      Pending: (Failures listed here are expected and do not affect your suite's status)

        1) Cart converts
           # Temporarily skipped with xit
           # ./spec/cart_spec.rb:7

      Failures:

        1) Cart rounds
           Failure/Error: it('rounds') { puts 'rate is 0.2'; expect(2).to eq(3) }

             expected: 3
                  got: 2

             (compared using ==)
           # ./spec/cart_spec.rb:5:in `block (2 levels) in <top (required)>'

        2) Cart owner
           Failure/Error: items.sum + "b".size + "c".size

           NoMethodError:
             undefined method `sum' for nil:NilClass

                 items.sum + "b".size + "c".size
                      ^^^^
           # ./lib/cart.rb:4:in `total'
           # ./spec/cart_spec.rb:6:in `block (2 levels) in <top (required)>'

      Finished in 0.07053 seconds (files took 0.41171 seconds to load)
      5 examples, 2 failures, 1 pending

      Failed examples:

      rspec ./spec/cart_spec.rb:5 # Cart rounds
      rspec ./spec/cart_spec.rb:6 # Cart owner

    expected: |
      ..rate is 0.2
      FF*

      Pending:
        1) Cart converts
           # Temporarily skipped with xit
           # ./spec/cart_spec.rb:7
      Failures:
        1) Cart rounds
           Failure/Error: it('rounds') { puts 'rate is 0.2'; expect(2).to eq(3) }
             expected: 3
                  got: 2
             (compared using ==)
           # ./spec/cart_spec.rb:5
        2) Cart owner
           Failure/Error: items.sum + "b".size + "c".size
           NoMethodError:
             undefined method `sum' for nil:NilClass
                 items.sum + "b".size + "c".size
                      ^^^^
           # ./lib/cart.rb:4:in `total'
           # ./spec/cart_spec.rb:6
      Finished in 0.07053 seconds
      5 examples, 2 failures, 1 pending
      Failed examples:
      rspec ./spec/cart_spec.rb:5 # Cart rounds
      rspec ./spec/cart_spec.rb:6 # Cart owner
  - name: a file that does not load
    source: 'captured: rspec 3.12.0'
    command: rspec broken.rb
    exit_code: 1
    facts:
      - cannot load such file -- missing
      - './broken.rb:1'
      - '1 error occurred outside of examples'
    input: |2+

      An error occurred while loading ./broken.rb.
      Failure/Error: require 'missing'

      LoadError:
        cannot load such file -- missing
      # ./broken.rb:1:in `<top (required)>'
      No examples found.


      Finished in 0.00008 seconds (files took 0.28591 seconds to load)
      0 examples, 0 failures, 1 error occurred outside of examples

    expected: |2

      An error occurred while loading ./broken.rb.
      Failure/Error: require 'missing'
      LoadError:
        cannot load such file -- missing
      # ./broken.rb:1
      No examples found.
      Finished in 0.00008 seconds
      0 examples, 0 failures, 1 error occurred outside of examples
  - name: unfamiliar output passes through
    source: written
    command: rspec
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
  - name: after a timeout only the dots show that an example never ended
    source: 'captured: rspec 3.12.0'
    command: timeout 3 rspec slow
    exit_code: 124
    facts: ['..']
    input: |
      ..

      Finished in 2.81 seconds (files took 0.09573 seconds to load)
      3 examples, 0 failures
    expected: |
      ..

      Finished in 2.81 seconds
      3 examples, 0 failures
  - name: the group that hung is named
    source: 'captured: rspec 3.12.0'
    command: timeout 3 rspec -fd slow
    exit_code: 124
    facts: ['when the peer is gone']
    input: |2

      Sync
        connects
        sends
        when the peer is gone

      Finished in 2.83 seconds (files took 0.09378 seconds to load)
      3 examples, 0 failures
    expected: |2

      Sync
        connects
        sends
        when the peer is gone

      Finished in 2.83 seconds
      3 examples, 0 failures
  - name: times that were asked for stay
    source: 'captured: rspec 3.12.0'
    command: 'rspec -p 2 -e sums -e counts --order rand:3'
    facts: ['files took']
    input: |
      Run options: include {:full_description=>/(?-mix:sums)|(?-mix:counts)/}

      Randomized with seed 3
      ..

      Top 2 slowest examples (0.00085 seconds, 43.9% of total time):
        Cart sums
          0.00069 seconds ./spec/cart_spec.rb:2
        Cart counts
          0.00016 seconds ./spec/cart_spec.rb:3

      Finished in 0.00193 seconds (files took 0.13506 seconds to load)
      2 examples, 0 failures

      Randomized with seed 3
    expected: |
      Run options: include {:full_description=>/(?-mix:sums)|(?-mix:counts)/}

      Randomized with seed 3
      ..

      Top 2 slowest examples (0.00085 seconds, 43.9% of total time):
        Cart sums
          0.00069 seconds ./spec/cart_spec.rb:2
        Cart counts
          0.00016 seconds ./spec/cart_spec.rb:3
      Finished in 0.00193 seconds (files took 0.13506 seconds to load)
      2 examples, 0 failures

      Randomized with seed 3
  - name: a diff keeps its empty line
    source: 'captured: rspec 3.12.0'
    command: rspec -fd
    exit_code: 1
    facts: ['converts (PENDING']
    input: |2

      Cart
        sums
        counts
        abroad
          converts (PENDING: Temporarily skipped with xit)
          prints a receipt (FAILED - 1)

      Pending: (Failures listed here are expected and do not affect your suite's status)

        1) Cart abroad converts
           # Temporarily skipped with xit
           # ./spec/cart_spec.rb:5

      Failures:

        1) Cart abroad prints a receipt
           Failure/Error: it('prints a receipt') { expect("total\n\n...\n3\n").to eq("total\n\n...\n4\n") }

             expected: "total\n\n...\n4\n"
                  got: "total\n\n...\n3\n"

             (compared using ==)

             Diff:
             @@ -1,5 +1,5 @@
              total
              
              ...
             -4
             +3
           # ./spec/cart_spec.rb:6:in `block (3 levels) in <top (required)>'

      Finished in 0.01772 seconds (files took 0.12889 seconds to load)
      4 examples, 1 failure, 1 pending

      Failed examples:

      rspec ./spec/cart_spec.rb:6 # Cart abroad prints a receipt
    expected: |2

      Cart
        sums
        counts
        abroad
          converts (PENDING: Temporarily skipped with xit)
          prints a receipt (FAILED - 1)

      Pending:
        1) Cart abroad converts
           # Temporarily skipped with xit
           # ./spec/cart_spec.rb:5
      Failures:
        1) Cart abroad prints a receipt
           Failure/Error: it('prints a receipt') { expect("total\n\n...\n3\n").to eq("total\n\n...\n4\n") }
             expected: "total\n\n...\n4\n"
                  got: "total\n\n...\n3\n"
             (compared using ==)
             Diff:
             @@ -1,5 +1,5 @@
              total
              
              ...
             -4
             +3
           # ./spec/cart_spec.rb:6
      Finished in 0.01772 seconds
      4 examples, 1 failure, 1 pending
      Failed examples:
      rspec ./spec/cart_spec.rb:6 # Cart abroad prints a receipt
