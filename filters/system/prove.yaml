name: prove
description: Counts the files and assertions that passed. Failures, skips and diagnostics stay.
match:
  command: prove
  exclude_args: '^(?:-[hHVD]|--(?:man|dry|timer))$'
streams: [stdout, stderr]
lossless: true
detect: '\S+\.t \.{2,} (?:ok)?$'
last_line: 'Result: (?:PASS|FAIL|NOTESTS)$'
pipeline:
  - {action: include, name: tap}
  - step: count the files that passed, but for the last
    action: collapse
    lossy: true
    pattern: '^\S+ \.{2,} ok$'
    keep_last: 1
    message: '[$count files passed]'
  - step: the breakdown of the time
    action: replace
    lossy: true
    pattern: '^(Files=\d+, Tests=\d+, +\d+ wallclock secs) \(.* CPU\)$'
    replacement: '$1'
tests:
  - name: a failure
    source: 'captured: TAP::Harness 3.44'
    command: prove t
    exit_code: 1
    facts: ["got: '19'", "t/cart.t line 3"]
    input: "\
      t/address.t .. ok\n\
      \n\
      #   Failed test 'uses the standard rate'\n\
      #   at t/cart.t line 3.\n\
      #          got: '19'\n\
      #     expected: '20'\n\
      # Looks like you failed 1 test of 7.\n\
      t/cart.t ..... \n\
      Dubious, test returned 1 (wstat 256, 0x100)\n\
      Failed 1/7 subtests \n\
      \t(less 1 skipped subtest: 5 okay)\n\
      t/invoice.t .. ok\n\
      t/refund.t ... ok\n\
      t/stock.t .... ok\n\
      t/user.t ..... ok\n\
      \n\
      Test Summary Report\n\
      -------------------\n\
      t/cart.t   (Wstat: 256 (exited 1) Tests: 7 Failed: 1)\n\
      \  Failed test:  6\n\
      \  Non-zero exit status: 1\n\
      Files=6, Tests=12,  1 wallclock secs ( 0.04 usr  0.01 sys +  0.39 cusr  0.10 csys =  0.54 CPU)\n\
      Result: FAIL\n"
    expected: "\
      t/address.t .. ok\n\
      \n\
      #   Failed test 'uses the standard rate'\n\
      #   at t/cart.t line 3.\n\
      #          got: '19'\n\
      #     expected: '20'\n\
      # Looks like you failed 1 test of 7.\n\
      t/cart.t ..... \n\
      Dubious, test returned 1 (wstat 256, 0x100)\n\
      Failed 1/7 subtests \n\
      \t(less 1 skipped subtest: 5 okay)\n\
      [3 files passed]\n\
      t/user.t ..... ok\n\
      \n\
      Test Summary Report\n\
      -------------------\n\
      t/cart.t   (Wstat: 256 (exited 1) Tests: 7 Failed: 1)\n\
      \  Failed test:  6\n\
      \  Non-zero exit status: 1\n\
      Files=6, Tests=12,  1 wallclock secs\n\
      Result: FAIL\n"
  - name: a verbose run
    source: 'captured: TAP::Harness 3.44'
    command: prove -v t/cart.t t/user.t
    exit_code: 1
    facts: ["not ok 6", "skip no database"]
    input: "\
      \n\
      #   Failed test 'uses the standard rate'\n\
      #   at t/cart.t line 3.\n\
      #          got: '19'\n\
      #     expected: '20'\n\
      # Looks like you failed 1 test of 7.\n\
      t/cart.t .. \n\
      ok 1 - doubles 1\n\
      ok 2 - doubles 2\n\
      ok 3 - doubles 3\n\
      ok 4 - doubles 4\n\
      ok 5 - doubles 5\n\
      not ok 6 - uses the standard rate\n\
      ok 7 # skip no database\n\
      1..7\n\
      Dubious, test returned 1 (wstat 256, 0x100)\n\
      Failed 1/7 subtests \n\
      \t(less 1 skipped subtest: 5 okay)\n\
      t/user.t .. \n\
      ok 1 - loads\n\
      1..1\n\
      ok\n\
      \n\
      Test Summary Report\n\
      -------------------\n\
      t/cart.t (Wstat: 256 (exited 1) Tests: 7 Failed: 1)\n\
      \  Failed test:  6\n\
      \  Non-zero exit status: 1\n\
      Files=2, Tests=8,  1 wallclock secs ( 0.04 usr  0.00 sys +  0.11 cusr  0.05 csys =  0.20 CPU)\n\
      Result: FAIL\n"
    expected: "\
      \n\
      #   Failed test 'uses the standard rate'\n\
      #   at t/cart.t line 3.\n\
      #          got: '19'\n\
      #     expected: '20'\n\
      # Looks like you failed 1 test of 7.\n\
      t/cart.t .. \n\
      [4 passed]\n\
      ok 5 - doubles 5\n\
      not ok 6 - uses the standard rate\n\
      ok 7 # skip no database\n\
      1..7\n\
      Dubious, test returned 1 (wstat 256, 0x100)\n\
      Failed 1/7 subtests \n\
      \t(less 1 skipped subtest: 5 okay)\n\
      t/user.t .. \n\
      ok 1 - loads\n\
      1..1\n\
      ok\n\
      \n\
      Test Summary Report\n\
      -------------------\n\
      t/cart.t (Wstat: 256 (exited 1) Tests: 7 Failed: 1)\n\
      \  Failed test:  6\n\
      \  Non-zero exit status: 1\n\
      Files=2, Tests=8,  1 wallclock secs\n\
      Result: FAIL\n"
