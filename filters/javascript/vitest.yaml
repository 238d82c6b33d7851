name: vitest
description: Removes passing tests and files, colours, rules, carets and the breakdown of the time. Skipped, retried and slow tests stay.
match:
  command: vitest
  exclude_args: '^(?:list|bench|init)$'
streams: [stdout, stderr]
lossless: true
patterns:
  file: '(?:\|\S+\| | \S+  )?\S+\.\w+'
  # Vitest calls a test slow from 300 ms on.
  quick: ' [12]?\d?\dms$'
  picked: '^-t$|^-t=|^--(?:testNamePattern|changed|slowTestThreshold)|^related$'
detect:
  - ' (?:RUN|DEV)  v\d+\.\d+\.\d+ '
  - ' [✓❯] (?&file) (?:\(\d+ tests?[ )]|> )'
  - '⎯{3,}(?: Failed |\[\d+/\d+\])'
last_line:
  - ' +(?:Test Files|Tests|Snapshots|Type Errors|Errors|Start at|Duration)  \S'
  - 'No test files found'
pipeline:
  - action: render
  - action: include
    name: test-logs
  - step: what a test logged
    action: keep_block
    start: '^std(?:out|err) \| '
    through: '^$'
  - step: rules around titles, and the breakdown of the time
    action: replace
    pattern: ['^⎯{3,} (.+?) ⎯+$', '^( +Duration  \S+) \(\w+ \d.*\)$']
    replacement: '$1$2'
  - step: what follows the summary
    action: keep_block
    start: '^ +Duration  \d'
    until: '^ (?:RUN|DEV|RERUN)  |^-+\|-'
  - step: failures
    action: section
    start: '^ FAIL  '
    until: '^⎯{3}|^ Test Files '
    pipeline:
      - step: carets
        action: remove_lines
        pattern: '^ +\| +\^$'
      - step: blank lines, but for those in a message or a diff
        action: remove_lines
        pattern: '^$'
        followed_by: '^ ❯ |^- Expected$'
        or_last: true
    otherwise:
      - step: a file and its list of tests, unless they were picked by name or by change
        action: section
        unless_args: '(?&picked)'
        lossy: true
        start: '^ [✓❯] (?&file) \(\d'
        while: '^   '
        pipeline:
          - step: passing tests
            action: remove_lines
            pattern: '^ (?:  )+✓ .*(?&quick)'
          - step: suites in which all passed
            action: remove_empty_headings
            pattern: '^ (?:  )+✓ .* \(\d+\)$'
            nested: true
          # Vitest does not name a file that hangs, so those that ended are the only clue.
          - step: a passing file with nothing more to say
            action: remove_empty_headings
            when: finished
            pattern: '^ ✓ (?&file) \(\d+(?: tests?)?\)(?: \d+ms)?$'
      - step: count the passing tests of the verbose reporter, file by file
        action: collapse
        unless_args: '(?&picked)'
        lossy: true
        pattern: '^ ✓ (?P<key>(?&file)) > .*(?&quick)'
        keep_last: 1
        message: ' [$count passed]'
      - step: rules, blank lines and the time of day
        action: remove_lines
        pattern: '^(?:⎯+(?:\[\d+/\d+\]⎯)?| +Start at  [\d:]+)?$'
      - action: include
        name: coverage-table
leaves_alone: [vitest list, vitest bench, vitest run --reporter=json]
tests:
  - name: passing tests, in colour on a pipe
    source: 'captured: vitest 4.1.12'
    command: vitest run --reporter=verbose ok_
    input: "\n\
      \e[1m\e[30m\e[46m RUN \e[49m\e[39m\e[22m \e[36mv4.1.12 \e[39m\e[90m/home/dev/project\e[39m\n\
      \n\
      \ \e[32m✓\e[39m ok_b.test.js\e[2m > \e[22mb works\e[32m 12\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_b.test.js\e[2m > \e[22mb again\e[32m 0\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_a.test.js\e[2m > \e[22ma works\e[32m 10\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_a.test.js\e[2m > \e[22ma again\e[32m 0\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_c.test.js\e[2m > \e[22mc works\e[32m 2\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_c.test.js\e[2m > \e[22mc again\e[32m 0\e[2mms\e[22m\e[39m\n\
      \n\
      \e[2m Test Files \e[22m \e[1m\e[32m3 passed\e[39m\e[22m\e[90m (3)\e[39m\n\
      \e[2m      Tests \e[22m \e[1m\e[32m6 passed\e[39m\e[22m\e[90m (6)\e[39m\n\
      \e[2m   Start at \e[22m 19:55:53\n\
      \e[2m   Duration \e[22m 3.56s\e[2m (transform 347ms, setup 0ms, import 577ms, tests 50ms, environment 1ms)\e[22m\n\
      \n"
    expected: |2
       RUN  v4.1.12 /home/dev/project
       ✓ ok_b.test.js > b works 12ms
       ✓ ok_b.test.js > b again 0ms
       ✓ ok_a.test.js > a works 10ms
       ✓ ok_a.test.js > a again 0ms
       ✓ ok_c.test.js > c works 2ms
       ✓ ok_c.test.js > c again 0ms
       Test Files  3 passed (3)
            Tests  6 passed (6)
         Duration  3.56s
  - name: failures and console output stay
    source: 'captured: vitest 4.1.12'
    command: npx vitest run
    exit_code: 1
    facts:
      - 'cart > rounds'
      - '+   "tax": 2'
      - 'cart.test.js:7:33'
      - rate is 0.2
      - 'cart.js:1:43'
      - '2 failed | 8 passed'
    input: "\n\
      \e[1m\e[30m\e[46m RUN \e[49m\e[39m\e[22m \e[36mv4.1.12 \e[39m\e[90m/home/dev/project\e[39m\n\
      \n\
      \e[90mstdout\e[2m | cart.test.js\e[2m > \e[22m\e[2mcart\e[2m > \e[22m\e[2mrounds\n\
      \e[22m\e[39mrate is 0.2\n\
      \n\
      \ \e[31m❯\e[39m cart.test.js \e[2m(\e[22m\e[2m5 tests\e[22m\e[2m | \e[22m\e[31m2 failed\e[39m\e[2m | \e[22m\e[33m1 skipped\e[39m\e[2m)\e[22m\e[32m 129\e[2mms\e[22m\e[39m\n\
      \     \e[32m✓\e[39m counts\e[32m 19\e[2mms\e[22m\e[39m\n\
      \     \e[32m✓\e[39m is empty\e[32m 0\e[2mms\e[22m\e[39m\n\
      \e[31m     \e[31m×\e[31m rounds\e[39m\e[32m 79\e[2mms\e[22m\e[39m\n\
      \e[31m     \e[31m×\e[31m owner\e[39m\e[32m 2\e[2mms\e[22m\e[39m\n\
      \     \e[2m\e[90m↓\e[39m\e[22m converts\n\
      \ \e[32m✓\e[39m ok_a.test.js \e[2m(\e[22m\e[2m2 tests\e[22m\e[2m)\e[22m\e[32m 30\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_b.test.js \e[2m(\e[22m\e[2m2 tests\e[22m\e[2m)\e[22m\e[32m 43\e[2mms\e[22m\e[39m\n\
      \ \e[32m✓\e[39m ok_c.test.js \e[2m(\e[22m\e[2m2 tests\e[22m\e[2m)\e[22m\e[32m 23\e[2mms\e[22m\e[39m\n\
      \n\
      \e[31m⎯⎯⎯⎯⎯⎯⎯\e[39m\e[1m\e[41m Failed Tests 2 \e[49m\e[22m\e[31m⎯⎯⎯⎯⎯⎯⎯\e[39m\n\
      \n\
      \e[41m\e[1m FAIL \e[22m\e[49m cart.test.js\e[2m > \e[22mcart\e[2m > \e[22mrounds\n\
      \e[31m\e[1mAssertionError\e[22m: expected { net: 10, tax: 2 } to deeply equal { net: 10, tax: 3 }\e[39m\n\
      \n\
      \e[32m- Expected\e[39m\n\
      \e[31m+ Received\e[39m\n\
      \n\
      \e[2m  {\e[22m\n\
      \e[2m    \"net\": 10,\e[22m\n\
      \e[32m-   \"tax\": 3,\e[39m\n\
      \e[31m+   \"tax\": 2,\e[39m\n\
      \e[2m  }\e[22m\n\
      \n\
      \e[36m \e[2m❯\e[22m cart.test.js:\e[2m7:33\e[22m\e[39m\n\
      \    \e[90m  5|\e[39m   \e[34mtest\e[39m(\e[32m'rounds'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m {\n\
      \    \e[90m  6|\e[39m     console\e[33m.\e[39m\e[34mlog\e[39m(\e[32m'rate is 0.2'\e[39m)\e[33m;\e[39m\n\
      \    \e[90m  7|\e[39m     \e[34mexpect\e[39m({ net\e[33m:\e[39m \e[34m10\e[39m\e[33m,\e[39m tax\e[33m:\e[39m \e[34m2\e[39m })\e[33m.\e[39m\e[34mtoEqual\e[39m({ net\e[33m:\e[39m \e[34m10\e[39m\e[33m,\e[39m tax\e[33m:\e[39m \e[34m3\e[39m })\e[33m;\e[39m\n\
      \    \e[90m   |\e[39m                                 \e[31m^\e[39m\n\
      \    \e[90m  8|\e[39m   })\e[33m;\e[39m\n\
      \    \e[90m  9|\e[39m   \e[34mtest\e[39m(\e[32m'owner'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m \e[34mtotal\e[39m({}))\e[33m;\e[39m\n\
      \n\
      \e[31m\e[2m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/2]⎯\e[22m\e[39m\n\
      \n\
      \e[41m\e[1m FAIL \e[22m\e[49m cart.test.js\e[2m > \e[22mcart\e[2m > \e[22mowner\n\
      \e[31m\e[1mTypeError\e[22m: Cannot read properties of undefined (reading 'length')\e[39m\n\
      \e[36m \e[2m❯\e[22m total cart.js:\e[2m1:43\e[22m\e[39m\n\
      \    \e[90m  1|\e[39m \e[35mexport\e[39m \e[35mconst\e[39m total \e[33m=\e[39m (cart) \e[33m=>\e[39m cart\e[33m.\e[39mitems\e[33m.\e[39mlength\e[33m;\e[39m\n\
      \    \e[90m   |\e[39m                                           \e[31m^\e[39m\n\
      \    \e[90m  2|\e[39m \e[35mexport\e[39m \e[35mconst\e[39m unused \e[33m=\e[39m () \e[33m=>\e[39m \e[34m1\e[39m\e[33m;\e[39m\n\
      \    \e[90m  3|\e[39m\n\
      \e[90m \e[2m❯\e[22m cart.test.js:\e[2m9:23\e[22m\e[39m\n\
      \n\
      \e[31m\e[2m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[2/2]⎯\e[22m\e[39m\n\
      \n\
      \n\
      \e[2m Test Files \e[22m \e[1m\e[31m1 failed\e[39m\e[22m\e[2m | \e[22m\e[1m\e[32m3 passed\e[39m\e[22m\e[90m (4)\e[39m\n\
      \e[2m      Tests \e[22m \e[1m\e[31m2 failed\e[39m\e[22m\e[2m | \e[22m\e[1m\e[32m8 passed\e[39m\e[22m\e[2m | \e[22m\e[33m1 skipped\e[39m\e[90m (11)\e[39m\n\
      \e[2m   Start at \e[22m 19:55:41\n\
      \e[2m   Duration \e[22m 7.03s\e[2m (transform 335ms, setup 0ms, import 646ms, tests 225ms, environment 1ms)\e[22m\n\
      \n"
    expected: |2
       RUN  v4.1.12 /home/dev/project
      stdout | cart.test.js > cart > rounds
      rate is 0.2

       ❯ cart.test.js (5 tests | 2 failed | 1 skipped) 129ms
           × rounds 79ms
           × owner 2ms
           ↓ converts
      Failed Tests 2
       FAIL  cart.test.js > cart > rounds
      AssertionError: expected { net: 10, tax: 2 } to deeply equal { net: 10, tax: 3 }
      - Expected
      + Received

        {
          "net": 10,
      -   "tax": 3,
      +   "tax": 2,
        }
       ❯ cart.test.js:7:33
            5|   test('rounds', () => {
            6|     console.log('rate is 0.2');
            7|     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
            8|   });
            9|   test('owner', () => total({}));
       FAIL  cart.test.js > cart > owner
      TypeError: Cannot read properties of undefined (reading 'length')
       ❯ total cart.js:1:43
            1| export const total = (cart) => cart.items.length;
            2| export const unused = () => 1;
            3|
       ❯ cart.test.js:9:23
       Test Files  1 failed | 3 passed (4)
            Tests  2 failed | 8 passed | 1 skipped (11)
         Duration  7.03s
  - name: redrawn progress and wide rules on a terminal
    source: 'captured: vitest 4.1.12'
    command: vitest run cart
    terminal: true
    exit_code: 1
    facts:
      - 'cart > owner'
      - 'reading ''length'''
      - 'cart.test.js:9:23'
    input: "\e[?25l\n\
      \e[1m\e[30m\e[46m RUN \e[49m\e[39m\e[22m \e[36mv4.1.12 \e[39m\e[90m/home/dev/project\e[39m\n\
      \n\
      \e[?2026h\n\
      \e[1m\e[33m ❯ \e[39m\e[22mcart.test.js\e[2m [queued]\e[22m\n\
      \n\
      \e[2m Test Files \e[22m\e[1m\e[32m0 passed\e[39m\e[22m\e[90m (1)\e[39m\n\
      \e[2m      Tests \e[22m\e[1m\e[32m0 passed\e[39m\e[22m\e[90m (0)\e[39m\n\
      \e[2m   Start at \e[22m19:55:50\n\
      \e[2m   Duration \e[22m619ms\n\
      \e[?2026l\e[?2026h\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\n\
      \e[1m\e[33m ❯ \e[39m\e[22mcart.test.js\e[2m 0/5\e[22m\n\
      \n\
      \e[2m Test Files \e[22m\e[1m\e[32m0 passed\e[39m\e[22m\e[90m (1)\e[39m\n\
      \e[2m      Tests \e[22m\e[1m\e[32m0 passed\e[39m\e[22m\e[90m (5)\e[39m\n\
      \e[2m   Start at \e[22m19:55:50\n\
      \e[2m   Duration \e[22m725ms\n\
      \e[?2026l\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[1A\e[K\e[90mstdout\e[2m | cart.test.js\e[2m > \e[22m\e[2mcart\e[2m > \e[22m\e[2mrounds\n\
      \e[22m\e[39mrate is 0.2\n\
      \n\
      \ \e[31m❯\e[39m cart.test.js \e[2m(\e[22m\e[2m5 tests\e[22m\e[2m | \e[22m\e[31m2 failed\e[39m\e[2m | \e[22m\e[33m1 skipped\e[39m\e[2m)\e[22m\e[32m 45\e[2mms\e[22m\e[39m\n\
      \   \e[31m❯\e[39m cart \e[2m(5)\e[22m\n\
      \     \e[32m✓\e[39m counts\e[32m 7\e[2mms\e[22m\e[39m\n\
      \     \e[32m✓\e[39m is empty\e[32m 1\e[2mms\e[22m\e[39m\n\
      \e[31m     \e[31m×\e[31m rounds\e[39m\e[32m 34\e[2mms\e[22m\e[39m\n\
      \e[31m     \e[31m×\e[31m owner\e[39m\e[32m 1\e[2mms\e[22m\e[39m\n\
      \     \e[2m\e[90m↓\e[39m\e[22m converts\n\
      \n\
      \e[31m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯\e[39m\e[1m\e[41m Failed Tests 2 \e[49m\e[22m\e[31m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯\e[39m\n\
      \n\
      \e[41m\e[1m FAIL \e[22m\e[49m cart.test.js\e[2m > \e[22mcart\e[2m > \e[22mrounds\n\
      \e[31m\e[1mAssertionError\e[22m: expected { net: 10, tax: 2 } to deeply equal { net: 10, tax: 3 }\e[39m\n\
      \n\
      \e[32m- Expected\e[39m\n\
      \e[31m+ Received\e[39m\n\
      \n\
      \e[2m  {\e[22m\n\
      \e[2m    \"net\": 10,\e[22m\n\
      \e[32m-   \"tax\": 3,\e[39m\n\
      \e[31m+   \"tax\": 2,\e[39m\n\
      \e[2m  }\e[22m\n\
      \n\
      \e[36m \e[2m❯\e[22m cart.test.js:\e[2m7:33\e[22m\e[39m\n\
      \    \e[90m  5|\e[39m   \e[34mtest\e[39m(\e[32m'rounds'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m {\n\
      \    \e[90m  6|\e[39m     console\e[33m.\e[39m\e[34mlog\e[39m(\e[32m'rate is 0.2'\e[39m)\e[33m;\e[39m\n\
      \    \e[90m  7|\e[39m     \e[34mexpect\e[39m({ net\e[33m:\e[39m \e[34m10\e[39m\e[33m,\e[39m tax\e[33m:\e[39m \e[34m2\e[39m })\e[33m.\e[39m\e[34mtoEqual\e[39m({ net\e[33m:\e[39m \e[34m10\e[39m\e[33m,\e[39m tax\e[33m:\e[39m \e[34m3\e[39m })\e[33m;\e[39m\n\
      \    \e[90m   |\e[39m                                 \e[31m^\e[39m\n\
      \    \e[90m  8|\e[39m   })\e[33m;\e[39m\n\
      \    \e[90m  9|\e[39m   \e[34mtest\e[39m(\e[32m'owner'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m \e[34mtotal\e[39m({}))\e[33m;\e[39m\n\
      \n\
      \e[31m\e[2m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/2]⎯\e[22m\e[39m\n\
      \n\
      \e[41m\e[1m FAIL \e[22m\e[49m cart.test.js\e[2m > \e[22mcart\e[2m > \e[22mowner\n\
      \e[31m\e[1mTypeError\e[22m: Cannot read properties of undefined (reading 'length')\e[39m\n\
      \e[36m \e[2m❯\e[22m total cart.js:\e[2m1:43\e[22m\e[39m\n\
      \    \e[90m  1|\e[39m \e[35mexport\e[39m \e[35mconst\e[39m total \e[33m=\e[39m (cart) \e[33m=>\e[39m cart\e[33m.\e[39mitems\e[33m.\e[39mlength\e[33m;\e[39m\n\
      \    \e[90m   |\e[39m                                           \e[31m^\e[39m\n\
      \    \e[90m  2|\e[39m \e[35mexport\e[39m \e[35mconst\e[39m unused \e[33m=\e[39m () \e[33m=>\e[39m \e[34m1\e[39m\e[33m;\e[39m\n\
      \    \e[90m  3|\e[39m\n\
      \e[90m \e[2m❯\e[22m cart.test.js:\e[2m9:23\e[22m\e[39m\n\
      \n\
      \e[31m\e[2m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[2/2]⎯\e[22m\e[39m\n\
      \n\
      \n\
      \e[2m Test Files \e[22m \e[1m\e[31m1 failed\e[39m\e[22m\e[90m (1)\e[39m\n\
      \e[2m      Tests \e[22m \e[1m\e[31m2 failed\e[39m\e[22m\e[2m | \e[22m\e[1m\e[32m2 passed\e[39m\e[22m\e[2m | \e[22m\e[33m1 skipped\e[39m\e[90m (5)\e[39m\n\
      \e[2m   Start at \e[22m 19:55:50\n\
      \e[2m   Duration \e[22m 914ms\e[2m (transform 93ms, setup 0ms, import 135ms, tests 45ms, environment 0ms)\e[22m\n\
      \n\
      \e[?25h"
    expected: |2
       RUN  v4.1.12 /home/dev/project
      stdout | cart.test.js > cart > rounds
      rate is 0.2

       ❯ cart.test.js (5 tests | 2 failed | 1 skipped) 45ms
         ❯ cart (5)
           × rounds 34ms
           × owner 1ms
           ↓ converts
      Failed Tests 2
       FAIL  cart.test.js > cart > rounds
      AssertionError: expected { net: 10, tax: 2 } to deeply equal { net: 10, tax: 3 }
      - Expected
      + Received

        {
          "net": 10,
      -   "tax": 3,
      +   "tax": 2,
        }
       ❯ cart.test.js:7:33
            5|   test('rounds', () => {
            6|     console.log('rate is 0.2');
            7|     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
            8|   });
            9|   test('owner', () => total({}));
       FAIL  cart.test.js > cart > owner
      TypeError: Cannot read properties of undefined (reading 'length')
       ❯ total cart.js:1:43
            1| export const total = (cart) => cart.items.length;
            2| export const unused = () => 1;
            3|
       ❯ cart.test.js:9:23
       Test Files  1 failed (1)
            Tests  2 failed | 2 passed | 1 skipped (5)
         Duration  914ms
  - name: a suite that does not load
    source: 'captured: vitest 4.1.12'
    command: vitest run broken
    exit_code: 1
    facts:
      - 'Cannot find module ''./missing.js'''
      - 'broken.test.js:1:1'
      - no tests
    input: "\n\
      \e[1m\e[30m\e[46m RUN \e[49m\e[39m\e[22m \e[36mv4.1.12 \e[39m\e[90m/home/dev/project\e[39m\n\
      \n\
      \ \e[31m❯\e[39m broken.test.js \e[2m(\e[22m\e[2m0 test\e[22m\e[2m)\e[22m\n\
      \n\
      \e[31m⎯⎯⎯⎯⎯⎯\e[39m\e[1m\e[41m Failed Suites 1 \e[49m\e[22m\e[31m⎯⎯⎯⎯⎯⎯⎯\e[39m\n\
      \n\
      \e[41m\e[1m FAIL \e[22m\e[49m broken.test.js\e[2m [ broken.test.js ]\e[22m\n\
      \e[31m\e[1mError\e[22m: Cannot find module './missing.js' imported from /home/dev/project/broken.test.js\e[39m\n\
      \e[36m \e[2m❯\e[22m broken.test.js:\e[2m1:1\e[22m\e[39m\n\
      \    \e[90m  1|\e[39m \e[35mimport\e[39m \e[32m'./missing.js'\e[39m\e[33m;\e[39m\n\
      \    \e[90m   |\e[39m \e[31m^\e[39m\n\
      \    \e[90m  2|\e[39m\n\
      \n\
      \e[31m\e[2m⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯\e[22m\e[39m\n\
      \n\
      \n\
      \e[2m Test Files \e[22m \e[1m\e[31m1 failed\e[39m\e[22m\e[90m (1)\e[39m\n\
      \e[2m      Tests \e[22m \e[2mno tests\e[22m\n\
      \e[2m   Start at \e[22m 19:56:00\n\
      \e[2m   Duration \e[22m 1.49s\e[2m (transform 190ms, setup 0ms, import 0ms, tests 0ms, environment 1ms)\e[22m\n\
      \n"
    expected: |2
       RUN  v4.1.12 /home/dev/project
       ❯ broken.test.js (0 test)
      Failed Suites 1
       FAIL  broken.test.js [ broken.test.js ]
      Error: Cannot find module './missing.js' imported from /home/dev/project/broken.test.js
       ❯ broken.test.js:1:1
            1| import './missing.js';
            2|
       Test Files  1 failed (1)
            Tests  no tests
         Duration  1.49s
  - name: a retried test stays
    source: 'captured: vitest 5.1.2'
    command: vitest run --reporter=verbose flaky
    facts:
      - 'reconnects'
      - '(retry x2)'
    input: |2

       RUN  v5.1.2 /home/dev/project

       ✓ flaky.test.mjs > reconnects 48ms (retry x2)
       ✓ flaky.test.mjs > link handles case 0 0ms
       ✓ flaky.test.mjs > link handles case 1 0ms
       ✓ flaky.test.mjs > link handles case 2 0ms
       ✓ flaky.test.mjs > link handles case 3 0ms

       Test Files  1 passed (1)
            Tests  5 passed (5)
         Start at  08:32:01
         Duration  1.65s (import 39%, tests 27%, worker 18%, transform 16%)
    expected: |2
       RUN  v5.1.2 /home/dev/project
       ✓ flaky.test.mjs > reconnects 48ms (retry x2)
       [3 passed]
       ✓ flaky.test.mjs > link handles case 3 0ms
       Test Files  1 passed (1)
            Tests  5 passed (5)
         Duration  1.65s
  - name: skipped and retried tests stay under their file
    source: 'captured: vitest 5.1.2'
    command: vitest run --reporter=tree pay users flaky
    facts:
      - '✓ flaky.test.mjs'
      - "   ✓ pay (8)\n     ✓ refunds (4)\n       ↓ in part"
    input: |2

       RUN  v5.1.2 /home/dev/project

       ✓ flaky.test.mjs (5 tests) 53ms
         ✓ reconnects 41ms (retry x2)
         ✓ link handles case 0 0ms
         ✓ link handles case 1 0ms
         ✓ link handles case 2 0ms
         ✓ link handles case 3 0ms
       ✓ users.test.mjs (5 tests) 26ms
         ✓ users (5)
           ✓ user handles case 0 11ms
           ✓ user handles case 1 3ms
           ✓ user handles case 2 0ms
           ✓ user handles case 3 0ms
           ✓ user handles case 4 0ms
       ✓ pay.test.mjs (8 tests | 1 skipped | 1 todo) 20ms
         ✓ pay (8)
           ✓ cards (4)
             ✓ card handles case 0 7ms
             ✓ card handles case 1 0ms
             ✓ card handles case 2 0ms
             ✓ card handles case 3 0ms
           ✓ refunds (4)
             ✓ refund handles case 0 2ms
             ✓ refund handles case 1 0ms
             ↓ in part
             □ abroad

       Test Files  3 passed (3)
            Tests  16 passed | 1 skipped | 1 todo (18)
         Start at  08:23:34
         Duration  3.43s (import 41%, tests 24%, transform 20%, worker 15%)

          Isolate  3 workers spawned · ~932ms startup each (spawn + environment, per file)
                   at least ~1.86s faster with isolate: false — reuses workers across files instead of one per file
    expected: |2
       RUN  v5.1.2 /home/dev/project
       ✓ flaky.test.mjs (5 tests) 53ms
         ✓ reconnects 41ms (retry x2)
       ✓ pay.test.mjs (8 tests | 1 skipped | 1 todo) 20ms
         ✓ pay (8)
           ✓ refunds (4)
             ↓ in part
             □ abroad
       Test Files  3 passed (3)
            Tests  16 passed | 1 skipped | 1 todo (18)
         Duration  3.43s

          Isolate  3 workers spawned · ~932ms startup each (spawn + environment, per file)
                   at least ~1.86s faster with isolate: false — reuses workers across files instead of one per file
  - name: a run that hangs keeps the files that ended
    source: 'captured: vitest 5.1.2'
    command: vitest run users pay zhang --maxWorkers=3
    exit_code: 124
    facts:
      - 'users.test.mjs'
      - 'pay.test.mjs'
    input: |2

       RUN  v5.1.2 /home/dev/project

       ✓ users.test.mjs (5 tests) 110ms
       ✓ pay.test.mjs (8 tests | 1 skipped | 1 todo) 78ms
    expected: |2
       RUN  v5.1.2 /home/dev/project
       ✓ users.test.mjs (5 tests) 110ms
       ✓ pay.test.mjs (8 tests | 1 skipped | 1 todo) 78ms
  - name: unfamiliar output passes through
    source: written
    command: vitest run
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
  - name: a failure among pino's lines
    source: 'captured: vitest 5.1.2, without colours'
    command: vitest run
    exit_code: 1
    facts: ["stock is low", "no rate", "cart is empty"]
    input: |2

       RUN  v5.1.2 /home/dev/shop

      {"level":30,"time":1798566154702,"order":0,"msg":"request received"}
      {"level":30,"time":1798566154703,"order":0,"ms":3,"msg":"request completed"}
      {"level":30,"time":1798566154710,"order":1,"msg":"request received"}
      {"level":30,"time":1798566154710,"order":1,"ms":3,"msg":"request completed"}
      {"level":30,"time":1798566154710,"order":2,"msg":"request received"}
      {"level":30,"time":1798566154710,"order":2,"ms":3,"msg":"request completed"}
      {"level":30,"time":1798566154710,"order":3,"msg":"request received"}
      {"level":30,"time":1798566154713,"order":3,"ms":3,"msg":"request completed"}
      {"level":30,"time":1798566154713,"order":4,"msg":"request received"}
      {"level":30,"time":1798566154714,"order":4,"ms":3,"msg":"request completed"}
      {"level":30,"time":1798566154714,"msg":"cart is empty"}
      {"level":40,"time":1798566154714,"msg":"stock is low"}
      {"level":30,"time":1798566154716,"order":9,"msg":"request received"}
      {"level":30,"time":1798566154716,"order":9,"ms":3,"msg":"request completed"}
      {"level":50,"time":1798566154716,"err":"no rate","msg":"lookup failed"}
      stdout | v/order.test.mjs > orders
      {"level":"info","n":0,"msg":"cache hit"}
      {"level":"info","n":1,"msg":"cache hit"}
      {"level":"info","n":2,"msg":"cache hit"}
      {"level":"info","n":3,"msg":"cache hit"}
      {"level":"info","n":4,"msg":"cache hit"}

       ❯ v/order.test.mjs (2 tests | 1 failed) 74ms
         ✓ orders 32ms
         × tax 41ms

      ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

       FAIL  v/order.test.mjs > tax
      AssertionError: expected 19 to be 20 // Object.is equality

      - Expected
      + Received

      - 20
      + 19

       ❯ v/order.test.mjs:6:88
            4| function order(n) { log.info({order: n}, "request received"); log.info…
            5| test("orders", () => { for (let n = 0; n < 5; n++) { order(n); console…
            6| test("tax", () => { order(9); log.error({err: "no rate"}, "lookup fail…
             |                                                                                        ^
            7|

      ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


       Test Files  1 failed (1)
            Tests  1 failed | 1 passed (2)
         Start at  17:42:33
         Duration  1.01s (import 34%, tests 31%, transform 29%, worker 6%)
    expected: |2
       RUN  v5.1.2 /home/dev/shop
      {"level":30,"time":1798566154702,"order":0,"msg":"request received"}
      {"level":30,"time":1798566154703,"order":0,"ms":3,"msg":"request completed"}
      {"level":30,"time":1798566154710,"order":1,"msg":"request received"}
      {"level":30,"time":1798566154714,"msg":"cart is empty"}
      {"level":40,"time":1798566154714,"msg":"stock is low"}
      {"level":50,"time":1798566154716,"err":"no rate","msg":"lookup failed"}
      stdout | v/order.test.mjs > orders
      {"level":"info","n":0,"msg":"cache hit"}

       ❯ v/order.test.mjs (2 tests | 1 failed) 74ms
         × tax 41ms
      Failed Tests 1
       FAIL  v/order.test.mjs > tax
      AssertionError: expected 19 to be 20 // Object.is equality
      - Expected
      + Received

      - 20
      + 19
       ❯ v/order.test.mjs:6:88
            4| function order(n) { log.info({order: n}, "request received"); log.info…
            5| test("orders", () => { for (let n = 0; n < 5; n++) { order(n); console…
            6| test("tax", () => { order(9); log.error({err: "no rate"}, "lookup fail…
            7|
       Test Files  1 failed (1)
            Tests  1 failed | 1 passed (2)
         Duration  1.01s
      [13 more log lines of level info or lower]
