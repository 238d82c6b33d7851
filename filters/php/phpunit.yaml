name: phpunit
description: Removes the credits, rows of dots and the second copy of each TestDox failure.
match:
  command: [phpunit, phpunit.phar, simple-phpunit, paratest]
  exclude_args: '^--(?:list-|debug)'
streams: [stdout, stderr]
lossless: true
patterns:
  progress: ' +\d+ / \d+ \( *\d+%\)$'
  time: 'Time: [\d:.]+'
  verdict: '(?:OK|FAILURES!|ERRORS!|WARNINGS!)'
  summary: '^Summary of non-successful tests:$'
detect:
  - 'PHPUnit \d\S* (?:#\S+ )?by Sebastian Bergmann'
  - '[.FESIRDWN]+(?&progress)'
last_line: ['OK \(\d+ tests?, ', 'Tests: \d+, Assertions: ', 'No tests executed!']
pipeline:
  - action: render
  - step: failures stay whole, and so does what follows the totals
    action: keep_block
    start: '^(?:There (?:was|were) \d+ .*:$|OK \(|Tests: \d+, Assertions: )'
    until: '^PHPUnit \d'
  - step: the summary in which TestDox repeats its failures
    action: remove_block
    when: whole
    start: '(?&summary)'
    until: '^(?&verdict)(?:$|, but )'
  - step: rows of dots, in a run that reached its end
    action: remove_lines
    when: finished
    pattern: '^\.+(?&progress)'
  - step: the credits and the memory used
    action: replace
    pattern: ['^(PHPUnit \d\S*) .*by Sebastian Bergmann and contributors\.$', '^((?&time)), Memory: .*']
    replacement: '$1$2'
  - step: blank lines, and empty rows of a failure's frame
    action: remove_lines
    pattern: '^(?:   │ ?)?$'
leaves_alone: [phpunit --list-tests]
tests:
  - name: all passing, on a terminal
    source: 'captured: phpunit 9.6.7'
    command: 'phpunit --filter "Sums|Counts" tests'
    terminal: true
    input: |
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      ..                                                                  2 / 2 (100%)

      Time: 00:00.014, Memory: 4.00 MB

      OK (2 tests, 2 assertions)
    expected: |
      PHPUnit 9.6.7
      Time: 00:00.014
      OK (2 tests, 2 assertions)
  - name: failures stay whole
    source: 'captured: phpunit 9.6.7'
    command: vendor/bin/phpunit
    exit_code: 2
    facts:
      - 'CartTest::testRounds'
      - '+    ''tax'' => 2'
      - 'CartTest.php:5'
      - 'RuntimeException: no owner'
      - 'Errors: 1, Failures: 1'
    input: |
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      ..FES                                                               5 / 5 (100%)

      Time: 00:00.035, Memory: 4.00 MB

      There was 1 error:

      1) CartTest::testOwner
      RuntimeException: no owner

      /home/dev/project/tests/CartTest.php:6

      --

      There was 1 failure:

      1) CartTest::testRounds
      Failed asserting that two arrays are identical.
      --- Expected
      +++ Actual
      @@ @@
       Array &0 (
      -    'tax' => 3
      +    'tax' => 2
       )

      /home/dev/project/tests/CartTest.php:5

      ERRORS!
      Tests: 5, Assertions: 3, Errors: 1, Failures: 1, Skipped: 1.
    expected: |
      PHPUnit 9.6.7
      ..FES                                                               5 / 5 (100%)
      Time: 00:00.035
      There was 1 error:

      1) CartTest::testOwner
      RuntimeException: no owner

      /home/dev/project/tests/CartTest.php:6

      --

      There was 1 failure:

      1) CartTest::testRounds
      Failed asserting that two arrays are identical.
      --- Expected
      +++ Actual
      @@ @@
       Array &0 (
      -    'tax' => 3
      +    'tax' => 2
       )

      /home/dev/project/tests/CartTest.php:5

      ERRORS!
      Tests: 5, Assertions: 3, Errors: 1, Failures: 1, Skipped: 1.
  - name: unfamiliar output passes through
    source: written
    command: phpunit
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
  - name: TestDox shows the names that were asked for, and each failure once
    source: 'captured: phpunit 9.6.7'
    command: phpunit --testdox tests
    exit_code: 1
    facts: ['✔ Wraps', '↩ Converts', 'TaxTest.php:4']
    input: |
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      Cart
       ✔ Sums
       ✔ Counts
       ✔ Merges
       ✔ Splits
       ↩ Converts

      Label
       ✔ Prints
       ✔ Wraps

      Tax
       ✔ Adds
       ✘ Rounds
         │
         │ Failed asserting that 2 is identical to 3.
         │
         │ /home/dev/project/tests/TaxTest.php:4
         │

      Time: 00:00.018, Memory: 6.00 MB

      Summary of non-successful tests:

      Cart
       ↩ Converts

      Tax
       ✘ Rounds
         │
         │ Failed asserting that 2 is identical to 3.
         │
         │ /home/dev/project/tests/TaxTest.php:4
         │

      FAILURES!
      Tests: 9, Assertions: 8, Failures: 1, Skipped: 1.
    expected: |
      PHPUnit 9.6.7
      Cart
       ✔ Sums
       ✔ Counts
       ✔ Merges
       ✔ Splits
       ↩ Converts
      Label
       ✔ Prints
       ✔ Wraps
      Tax
       ✔ Adds
       ✘ Rounds
         │ Failed asserting that 2 is identical to 3.
         │ /home/dev/project/tests/TaxTest.php:4
      Time: 00:00.018
      FAILURES!
      Tests: 9, Assertions: 8, Failures: 1, Skipped: 1.
  - name: with TestDox set in phpunit.xml, passing tests keep their names
    source: 'captured: phpunit 9.6.7'
    command: phpunit tests
    exit_code: 1
    facts: ['↩ Converts', '✘ Rounds']
    input: |
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      Cart
       ✔ Sums
       ✔ Counts
       ✔ Merges
       ✔ Splits
       ↩ Converts

      Label
       ✔ Prints
       ✔ Wraps

      Tax
       ✔ Adds
       ✘ Rounds
         │
         │ Failed asserting that 2 is identical to 3.
         │
         │ /home/dev/project/tests/TaxTest.php:4
         │

      Time: 00:00.018, Memory: 6.00 MB

      Summary of non-successful tests:

      Cart
       ↩ Converts

      Tax
       ✘ Rounds
         │
         │ Failed asserting that 2 is identical to 3.
         │
         │ /home/dev/project/tests/TaxTest.php:4
         │

      FAILURES!
      Tests: 9, Assertions: 8, Failures: 1, Skipped: 1.
    expected: |
      PHPUnit 9.6.7
      Cart
       ✔ Sums
       ✔ Counts
       ✔ Merges
       ✔ Splits
       ↩ Converts
      Label
       ✔ Prints
       ✔ Wraps
      Tax
       ✔ Adds
       ✘ Rounds
         │ Failed asserting that 2 is identical to 3.
         │ /home/dev/project/tests/TaxTest.php:4
      Time: 00:00.018
      FAILURES!
      Tests: 9, Assertions: 8, Failures: 1, Skipped: 1.
  - name: progress shows how far a hung run got
    source: 'captured: phpunit 9.6.7'
    command: timeout 3 phpunit slow
    exit_code: 124
    facts: ['189 / 201']
    input: "\
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.\n\
      \n\
      ...............................................................  63 / 201 ( 31%)\n\
      ............................................................... 126 / 201 ( 62%)\n\
      ............................................................... 189 / 201 ( 94%)\n\
      ..........."
    expected: |
      PHPUnit 9.6.7
      ...............................................................  63 / 201 ( 31%)
      ............................................................... 126 / 201 ( 62%)
      ............................................................... 189 / 201 ( 94%)
      ...........
  - name: a skip stays
    source: 'captured: phpunit 9.6.7'
    command: phpunit -v tests/CartTest.php
    facts: ['no rates']
    input: |
      PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

      Runtime:       PHP 8.2.37

      ....S                                                               5 / 5 (100%)

      Time: 00:00.004, Memory: 4.00 MB

      There was 1 skipped test:

      1) CartTest::testConverts
      no rates

      /home/dev/project/tests/CartTest.php:7

      OK, but incomplete, skipped, or risky tests!
      Tests: 5, Assertions: 4, Skipped: 1.
    expected: |
      PHPUnit 9.6.7
      Runtime:       PHP 8.2.37
      ....S                                                               5 / 5 (100%)
      Time: 00:00.004
      There was 1 skipped test:

      1) CartTest::testConverts
      no rates

      /home/dev/project/tests/CartTest.php:7

      OK, but incomplete, skipped, or risky tests!
      Tests: 5, Assertions: 4, Skipped: 1.
