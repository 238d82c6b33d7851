name: bun-test
description: Counts passing tests and files in which all passed, and removes carets. Skipped, retried and slow tests stay.
match:
  command: bun
  subcommand: test
streams: [stdout, stderr]
lossless: true
patterns:
  file: '\S+\.[cm]?[jt]sx?:'
  notable: '.*(?:\(attempt \d+\)|\[\d{4,}\.\d+ms\]$|\[[\d.]+s\]$)'
  passed: '(?!(?&notable))(?:\(pass\) .*|✓ .* \[\d+\.\d\dms\])'
  total: ' *\d+ (?:pass|fail|skip|todo|filtered out|errors?|expect\(\) calls)$'
detect: ['bun test v\d', '\((?:pass|fail)\) \S']
last_line: ['(?&total)', 'Ran \d+ tests? across ', 'Bailed out after ']
pipeline:
  - action: render
  - action: include
    name: test-logs
  - step: what follows the summary
    action: keep_block
    start: '^Ran \d+ tests? across '
    until: '^bun test v'
  - step: passing tests, unless they were picked by name
    action: steps
    unless_args: '^-t$|^-t=|^--(?:test-name-pattern|grep|only$)'
    unless_output: '^ *\d+ filtered out$'
    lossy: true
    pipeline:
      # Only the next file or the summary shows that a file has ended.
      - step: mark the files in which all passed
        action: replace_text
        lines: ['', '(?&file)', some: '(?&passed)']
        followed_by: '^\n(?:(?&file)$|\d+ tests? \w+:$|(?&total))'
        replacement: '[file passed]'
      - step: count those files
        action: tally
        pattern: '^\[file passed\]$'
        message: '[files in which all passed: $count]'
      - step: count the passing tests of other files
        action: collapse
        pattern: '^(?&passed)$'
        keep_last: 1
        message: '[$count passed]'
  - step: the version, and carets
    action: remove_lines
    pattern: '^(?:bun test v\S+ \(\w+\)| +\^)$'
  - action: include
    name: coverage-table
tests:
  - name: failures stay whole
    source: 'captured: bun 1.5.0'
    command: bun test
    exit_code: 1
    facts:
      - '(fail) cart > rounds'
      - '+   "tax": 2'
      - 'cart.test.js:7:33'
      - rate is 0.2
      - '2 fail'
    input: |
      bun test v1.5.0 (9749a871a)

      cart.test.js:
      (pass) cart > counts [0.13ms]
      (pass) cart > is empty [0.05ms]
      rate is 0.2
      2 | describe('cart', () => {
      3 |   test('counts', () => expect(total({ items: [1] })).toBe(1));
      4 |   test('is empty', () => expect(total({ items: [] })).toBe(0));
      5 |   test('rounds', () => {
      6 |     console.log('rate is 0.2');
      7 |     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
                                          ^
      error: expect(received).toEqual(expected)

        {
          "net": 10,
      -   "tax": 3,
      +   "tax": 2,
        }

      - Expected  - 1
      + Received  + 1

            at <anonymous> (/home/dev/project/cart.test.js:7:33)
      (fail) cart > rounds [26.49ms]
      1 | exports.total = (cart) => cart.items.length;
                                         ^
      TypeError: undefined is not an object (evaluating 'cart.items.length')
            at <anonymous> (/home/dev/project/cart.js:1:32)
            at <anonymous> (/home/dev/project/cart.test.js:9:23)
      (fail) cart > owner [0.36ms]
      (skip) cart > converts

      ok_a.test.js:
      (pass) a works [0.02ms]
      (pass) a again [0.01ms]

      ok_b.test.js:
      (pass) b works [0.02ms]
      (pass) b again

       6 pass
       1 skip
       2 fail
       3 expect() calls
      Ran 9 tests across 3 files. [149.00ms]
    expected: |2

      cart.test.js:
      (pass) cart > counts [0.13ms]
      (pass) cart > is empty [0.05ms]
      rate is 0.2
      2 | describe('cart', () => {
      3 |   test('counts', () => expect(total({ items: [1] })).toBe(1));
      4 |   test('is empty', () => expect(total({ items: [] })).toBe(0));
      5 |   test('rounds', () => {
      6 |     console.log('rate is 0.2');
      7 |     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
      error: expect(received).toEqual(expected)

        {
          "net": 10,
      -   "tax": 3,
      +   "tax": 2,
        }

      - Expected  - 1
      + Received  + 1

            at <anonymous> (/home/dev/project/cart.test.js:7:33)
      (fail) cart > rounds [26.49ms]
      1 | exports.total = (cart) => cart.items.length;
      TypeError: undefined is not an object (evaluating 'cart.items.length')
            at <anonymous> (/home/dev/project/cart.js:1:32)
            at <anonymous> (/home/dev/project/cart.test.js:9:23)
      (fail) cart > owner [0.36ms]
      (skip) cart > converts

       6 pass
       1 skip
       2 fail
       3 expect() calls
      Ran 9 tests across 3 files. [149.00ms]
      [files in which all passed: 2]
  - name: on a terminal
    source: 'captured: bun 1.5.0'
    command: bun test
    terminal: true
    exit_code: 1
    facts:
      - '✗ cart > owner'
      - 'cart.js:1:32'
      - '2 fail'
    input: "\e[0m\e[1mbun test \e[0m\e[2mv1.5.0 (9749a871a)\e[0m\n\
      \e[0m\n\
      cart.test.js:\n\
      \e[0m\e[32m✓\e[0m \e[0mcart\e[2m >\e[0m\e[1m counts\e[0m \e[0m\e[2m[0.10ms\e[0m\e[2m]\e[0m\n\
      \e[0m\e[32m✓\e[0m \e[0mcart\e[2m >\e[0m\e[1m is empty\e[0m \e[0m\e[2m[0.05ms\e[0m\e[2m]\e[0m\n\
      rate is 0.2\n\
      \e[0m\e[1m2 |\e[0m describe(\e[0m\e[32m'cart'\e[0m, () => {\n\
      \e[0m\e[1m3 |\e[0m   test(\e[0m\e[32m'counts'\e[0m, () => expect(total({ items: [\e[0m\e[33m1\e[0m] }))\e[0m\e[3m\e[1m.toBe\e[0m(\e[0m\e[33m1\e[0m))\e[0m\e[2m;\e[0m\n\
      \e[0m\e[1m4 |\e[0m   test(\e[0m\e[32m'is empty'\e[0m, () => expect(total({ items: [] }))\e[0m\e[3m\e[1m.toBe\e[0m(\e[0m\e[33m0\e[0m))\e[0m\e[2m;\e[0m\n\
      \e[0m\e[1m5 |\e[0m   test(\e[0m\e[32m'rounds'\e[0m, () => {\n\
      \e[0m\e[1m6 |\e[0m     console\e[0m\e[3m\e[1m.log\e[0m(\e[0m\e[32m'rate is 0.2'\e[0m)\e[0m\e[2m;\e[0m\n\
      \e[0m\e[1m7 |\e[0m     expect({ net: \e[0m\e[33m10\e[0m, tax: \e[0m\e[33m2\e[0m })\e[0m\e[3m\e[1m.toEqual\e[0m({ net: \e[0m\e[33m10\e[0m, tax: \e[0m\e[33m3\e[0m })\e[0m\e[2m;\e[0m\n\
      \                                    \e[31m\e[1m^\e[0m\n\
      \e[0m\e[31merror\e[0m\e[2m:\e[0m \e[1m\e[2mexpect(\e[0m\e[31mreceived\e[0m\e[2m).\e[0mtoEqual\e[2m(\e[0m\e[32mexpected\e[0m\e[2m)\e[0m\n\
      \n\
      \  \e[0m\e[2m{\e[0m\n\
      \  \e[0m\e[2m  \"net\": 10,\e[0m\n\
      \e[32m- \e[0m\e[32m  \"tax\": \e[0m\e[32m3\e[0m\e[32m,\e[0m\n\
      \e[31m+ \e[0m\e[31m  \"tax\": \e[0m\e[31m2\e[0m\e[31m,\e[0m\n\
      \  \e[0m\e[2m}\e[0m\n\
      \n\
      \e[32m- Expected  - 1\e[0m\n\
      \e[31m+ Received  + 1\e[0m\n\
      \e[0m\n\
      \e[0m      \e[2mat \e[0m\e[0m\e[2m<anonymous>\e[0m\e[2m (\e[0m\e[0m\e[36m\e[2m/home/dev/project/\e[0m\e[36mcart.test.js\e[0m\e[2m:\e[0m\e[33m7\e[0m\e[2m:\e[33m33\e[0m\e[2m)\e[0m\n\
      \e[0m\e[31m✗\e[0m \e[0mcart\e[2m >\e[0m\e[1m rounds\e[0m \e[0m\e[2m[0.60ms\e[0m\e[2m]\e[0m\n\
      \e[0m\e[1m1 |\e[0m exports.total = (cart) => cart.items.length\e[0m\e[2m;\e[0m\n\
      \                                   \e[31m\e[1m^\e[0m\n\
      \e[0m\e[31mTypeError\e[0m\e[2m:\e[0m \e[1mundefined is not an object (evaluating 'cart.items.length')\e[0m\n\
      \e[0m      \e[2mat \e[0m\e[0m\e[2m<anonymous>\e[0m\e[2m (\e[0m\e[0m\e[36m\e[2m/home/dev/project/\e[0m\e[36mcart.js\e[0m\e[2m:\e[0m\e[33m1\e[0m\e[2m:\e[33m32\e[0m\e[2m)\e[0m\n\
      \e[0m      \e[2mat \e[0m\e[0m\e[2m<anonymous>\e[0m\e[2m (\e[0m\e[0m\e[36m\e[2m/home/dev/project/\e[0m\e[36mcart.test.js\e[0m\e[2m:\e[0m\e[33m9\e[0m\e[2m:\e[33m23\e[0m\e[2m)\e[0m\n\
      \e[0m\e[31m✗\e[0m \e[0mcart\e[2m >\e[0m\e[1m owner\e[0m \e[0m\e[2m[0.19ms\e[0m\e[2m]\e[0m\n\
      \e[0m\e[33m»\e[2m \e[0m\e[2mcart\e[2m >\e[0m\e[2m converts\e[0m\n\
      \e[0m\n\
      ok_a.test.js:\n\
      \e[0m\e[32m✓\e[0m\e[0m\e[1m a works\e[0m \e[0m\e[2m[0.02ms\e[0m\e[2m]\e[0m\n\
      \e[0m\e[32m✓\e[0m\e[0m\e[1m a again\e[0m \e[0m\e[2m[0.01ms\e[0m\e[2m]\e[0m\n\
      \e[0m\n\
      ok_b.test.js:\n\
      \e[0m\e[32m✓\e[0m\e[0m\e[1m b works\e[0m \e[0m\e[2m[0.01ms\e[0m\e[2m]\e[0m\n\
      \e[0m\e[32m✓\e[0m\e[0m\e[1m b again\e[0m\n\
      \n\
      \e[0m\e[32m 6 pass\e[0m\n\
      \ \e[0m\e[33m1 skip\e[0m\n\
      \e[0m\e[31m 2 fail\e[0m\n\
      \ 3 expect() calls\n\
      Ran 9 tests across 3 files. \e[0m\e[2m[\e[1m10.00ms\e[0m\e[2m]\e[0m\n"
    expected: |2

      cart.test.js:
      ✓ cart > counts [0.10ms]
      ✓ cart > is empty [0.05ms]
      rate is 0.2
      2 | describe('cart', () => {
      3 |   test('counts', () => expect(total({ items: [1] })).toBe(1));
      4 |   test('is empty', () => expect(total({ items: [] })).toBe(0));
      5 |   test('rounds', () => {
      6 |     console.log('rate is 0.2');
      7 |     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
      error: expect(received).toEqual(expected)

        {
          "net": 10,
      -   "tax": 3,
      +   "tax": 2,
        }

      - Expected  - 1
      + Received  + 1

            at <anonymous> (/home/dev/project/cart.test.js:7:33)
      ✗ cart > rounds [0.60ms]
      1 | exports.total = (cart) => cart.items.length;
      TypeError: undefined is not an object (evaluating 'cart.items.length')
            at <anonymous> (/home/dev/project/cart.js:1:32)
            at <anonymous> (/home/dev/project/cart.test.js:9:23)
      ✗ cart > owner [0.19ms]
      » cart > converts

      ok_b.test.js:
      ✓ b works [0.01ms]
      ✓ b again

       6 pass
       1 skip
       2 fail
       3 expect() calls
      Ran 9 tests across 3 files. [10.00ms]
      [files in which all passed: 1]
  - name: retried and skipped tests stay under their file
    source: 'captured: bun 1.5.0'
    command: bun test flaky pay users
    facts:
      - 'reconnects (attempt 2)'
      - 'pay.test.js:'
    input: |
      bun test v1.5.0 (9749a871a)

      flaky.test.js:
      1 | import {test,expect} from 'bun:test';let n=0;test('reconnects',()=>{expect(++n).toBe(2)},{retry:3});
                                                                                          ^
      error: expect(received).toBe(expected)

      Expected: 2
      Received: 1

            at <anonymous> (/home/dev/project/flaky.test.js:1:81)
      (pass) reconnects (attempt 2) [0.04ms]
      (pass) link handles case 0 [0.06ms]
      (pass) link handles case 1 [0.02ms]
      (pass) link handles case 2
      (pass) link handles case 3

      pay.test.js:
      (pass) pay > cards > card handles case 0 [0.01ms]
      (pass) pay > cards > card handles case 1
      (pass) pay > cards > card handles case 2
      (pass) pay > cards > card handles case 3
      (pass) pay > refunds > refund handles case 0
      (pass) pay > refunds > refund handles case 1
      (skip) pay > refunds > in part
      (todo) pay > refunds > abroad

      users.test.js:
      (pass) users > user handles case 0
      (pass) users > user handles case 1
      (pass) users > user handles case 2
      (pass) users > user handles case 3
      (pass) users > user handles case 4

       16 pass
       1 skip
       1 todo
       0 fail
       1 expect() calls
      Ran 18 tests across 3 files. [139.00ms]
    expected: |2

      flaky.test.js:
      1 | import {test,expect} from 'bun:test';let n=0;test('reconnects',()=>{expect(++n).toBe(2)},{retry:3});
      error: expect(received).toBe(expected)

      Expected: 2
      Received: 1

            at <anonymous> (/home/dev/project/flaky.test.js:1:81)
      (pass) reconnects (attempt 2) [0.04ms]
      [3 passed]
      (pass) link handles case 3

      pay.test.js:
      [5 passed]
      (pass) pay > refunds > refund handles case 1
      (skip) pay > refunds > in part
      (todo) pay > refunds > abroad

       16 pass
       1 skip
       1 todo
       0 fail
       1 expect() calls
      Ran 18 tests across 3 files. [139.00ms]
      [files in which all passed: 1]
  - name: a run that hangs names its file
    source: 'captured: bun 1.5.0'
    command: bun test users zhang
    exit_code: 124
    facts:
      - 'zhang.test.js:'
      - 'queue handles case 2'
    input: |
      bun test v1.5.0 (9749a871a)

      users.test.js:
      (pass) users > user handles case 0 [0.02ms]
      (pass) users > user handles case 1 [0.08ms]
      (pass) users > user handles case 2
      (pass) users > user handles case 3
      (pass) users > user handles case 4

      zhang.test.js:
      (pass) queue handles case 0 [0.02ms]
      (pass) queue handles case 1
      (pass) queue handles case 2 [0.01ms]
    expected: |2

      zhang.test.js:
      [2 passed]
      (pass) queue handles case 2 [0.01ms]
      [files in which all passed: 1]
  - name: a failure among log lines
    source: 'captured: bun 1.5.0'
    command: bun test
    exit_code: 1
    facts: ["stock is low", "no rate", "cart is empty"]
    input: |
      bun test v1.5.0 (9749a871a)

      b/order.test.js:
      {"level":30,"time":1798566157578,"order":0,"msg":"request received"}
      {"level":30,"time":1798566157580,"order":0,"ms":3,"msg":"request completed"}
      {"level":"info","n":0,"msg":"cache hit"}
      {"level":30,"time":1798566157580,"order":1,"msg":"request received"}
      {"level":30,"time":1798566157581,"order":1,"ms":3,"msg":"request completed"}
      {"level":"info","n":1,"msg":"cache hit"}
      {"level":30,"time":1798566157581,"order":2,"msg":"request received"}
      {"level":30,"time":1798566157581,"order":2,"ms":3,"msg":"request completed"}
      {"level":"info","n":2,"msg":"cache hit"}
      {"level":30,"time":1798566157581,"order":3,"msg":"request received"}
      {"level":30,"time":1798566157581,"order":3,"ms":3,"msg":"request completed"}
      {"level":"info","n":3,"msg":"cache hit"}
      {"level":30,"time":1798566157581,"order":4,"msg":"request received"}
      {"level":30,"time":1798566157581,"order":4,"ms":3,"msg":"request completed"}
      {"level":"info","n":4,"msg":"cache hit"}
      {"level":30,"time":1798566157581,"msg":"cart is empty"}
      {"level":40,"time":1798566157581,"msg":"stock is low"}
      (pass) orders [4.40ms]
      {"level":30,"time":1798566157582,"order":9,"msg":"request received"}
      {"level":30,"time":1798566157582,"order":9,"ms":3,"msg":"request completed"}
      {"level":50,"time":1798566157582,"err":"no rate","msg":"lookup failed"}
      1 | import pino from "pino"
      2 | import {test, expect} from "bun:test"
      3 | const log = pino({base: null}, pino.destination({sync: true}))
      4 | function order(n) { log.info({order: n}, "request received"); log.info({order: n, ms: 3}, "request completed"); return n }
      5 | test("orders", () => { for (let n = 0; n < 5; n++) { order(n); console.log(JSON.stringify({level: "info", n, msg: "cache hit"})) } log.info("cart is empty"); log.warn("stock is low") })
      6 | test("tax", () => { order(9); log.error({err: "no rate"}, "lookup failed"); expect(19).toBe(20) })
                                                                                                 ^
      error: expect(received).toBe(expected)

      Expected: 20
      Received: 19

            at <anonymous> (/home/dev/shop/b/order.test.js:6:88)
      (fail) tax [1.14ms]

       1 pass
       1 fail
       1 expect() calls
      Ran 2 tests across 1 file. [151.00ms]
    expected: |2

      b/order.test.js:
      {"level":30,"time":1798566157578,"order":0,"msg":"request received"}
      {"level":30,"time":1798566157580,"order":0,"ms":3,"msg":"request completed"}
      {"level":"info","n":0,"msg":"cache hit"}
      {"level":30,"time":1798566157581,"msg":"cart is empty"}
      {"level":40,"time":1798566157581,"msg":"stock is low"}
      (pass) orders [4.40ms]
      {"level":50,"time":1798566157582,"err":"no rate","msg":"lookup failed"}
      1 | import pino from "pino"
      2 | import {test, expect} from "bun:test"
      3 | const log = pino({base: null}, pino.destination({sync: true}))
      4 | function order(n) { log.info({order: n}, "request received"); log.info({order: n, ms: 3}, "request completed"); return n }
      5 | test("orders", () => { for (let n = 0; n < 5; n++) { order(n); console.log(JSON.stringify({level: "info", n, msg: "cache hit"})) } log.info("cart is empty"); log.warn("stock is low") })
      6 | test("tax", () => { order(9); log.error({err: "no rate"}, "lookup failed"); expect(19).toBe(20) })
      error: expect(received).toBe(expected)

      Expected: 20
      Received: 19

            at <anonymous> (/home/dev/shop/b/order.test.js:6:88)
      (fail) tax [1.14ms]

       1 pass
       1 fail
       1 expect() calls
      Ran 2 tests across 1 file. [151.00ms]
      [14 more log lines of level info or lower]
