name: pytest
description: Removes the header, progress and passing tests, and folds repeated warnings. Failures stay whole.
match:
  command: [pytest, py.test]
  exclude_args: '^(?:--pdb|--trace|-h|-V+|--co|--collect-?only|--fixtures.*|--markers|--setup-plan)$'
  # From --collect-only or --pdb in addopts.
  exclude_output: '^ *<(?:Dir|Package|Module) \S+>$|^\(Pdb\) '
variables: {PYTEST_ADDOPTS: '$value'}
streams: [stdout, stderr]
patterns:
  totals: '(?:\d+ [a-z]|no tests ).{0,300} in \d.{0,40}?'
  percent: ' +\[ *\d+%\]$'
  report:
    - 'test session starts|X?FAILURES|ERRORS|X?PASSES|warnings summary.*?'
    - 'short test summary info|slowest .*durations|tests coverage'
  after-failures:
    - '^== (?:short test|warnings summary|X?PASSES|slowest|tests coverage)'
    - '^!! (?:stopping after|Interrupted)'
    - '^\d+ (?:failed|passed|errors?)\b.* in \d|^(?:FAILED|ERROR) \S+\.py::'
  definition: '    (?:@|def |async def )'
  warned-test: '^\S+::|^\S.*:\d+$|^\S.*: \d+ (?:tests? with )?warnings?$'
  more: '\[\+\d+ more\]'
  deprecation: '\S.*:\d+: \w*(?:Deprecat|Future|RemovedIn)\w*: .*'
  # The other places of a warning are in the same file, so they go without its folder.
  warned-place: '(?P<text>[^\s:][^\n:]*/|)(?P<place>(?P<text2>[^\s/][^\n/:]*):\d+)'
  warning-text: '\w+: .*(?:\n  .*)*?'
  frame: ['  File ".*", line \d+, in ', '\S+:\d+: in ']
  runner-frame: '(?:  File ")?\S+-packages/(?:pluggy|_pytest)/[\w/]+\.py(?:", line \d+,|:\d+:) in .*'
  call: '    \S.*'
  collected: '^(?:collecting \.\.\. )?collected '
  test: '[^\s:][^:]*::[^\s\[]+(?:\[(?:[^\]]|\](?! ))*\])?(?: <- \S+)?'
  passed:
    - '^(?&test) PASSED(?: +\[[ \d%/]+\])?\s*$'
    - '^[^\s:]+::.* PASSED(?&percent)'
    - '^\[gw\d+\] (?:\[ *\d+%\] )?PASSED '
  # Where the wrong interpreter or folder is a likely cause.
  astray: '\b(?:ModuleNotFound|Import)Error\b|no tests ran|^ERROR: |collected 0 items'
  # Where a missing plugin is.
  unplugged: 'fixture .\w+. not found|async def functions are not natively|PytestUnknownMarkWarning'
detect:
  - '=+ (?:test session starts|short test summary info|warnings summary|FAILURES) =+$'
  - 'platform \w+ -- Python \d.*, pytest-\d'
  - '\S+\.py::\S+ PASSED\b'
  - 'PASSED \S+\.py::'
  - '(?:\S+\.py )?[.sxXFE]+(?&percent)'
last_line:
  - '=+ (?&totals) =+$'
  - '(?:\d+ (?:x?passed|x?failed|skipped|deselected|errors?|warnings?)\b.*|no tests ran) in \d'
pipeline:
  - action: render
  - step: rules become short signs, by which the later steps find their way
    action: steps
    pipeline:
      - {action: replace, pattern: '^=+ ((?&report)) =+$', replacement: '== $1'}
      - {action: replace, pattern: '^=+ ((?&totals)) =+$', replacement: '$1'}
      - {action: replace, pattern: '^(?=.{70})_+ ([^_ ].*|_+[^_ ].*) _+$', replacement: '__ $1'}
      - {action: replace, pattern: '^(?=.{70})!+ (.+) !+$', replacement: '!! $1'}
      - {action: replace, pattern: '^(?=.{70})-+ (Captured .+) -+$', replacement: '-- $1'}
      - {action: replace, pattern: '^(?:_ ){20,}_?$', replacement: '_ _'}
  - action: include
    name: test-logs
  - step: workers' banners and the link to the docs
    action: remove_lines
    pattern: ['^\[gw\d+\] \w+ -- Python \d', '^-- Docs: https?://docs?\.pytest\.org/']
  - step: say INTERNALERROR once
    action: group_under
    pattern: '^(?P<key>INTERNALERROR>) ?(?P<item>.*)'
    heading: '$key'
    min: 3
  - step: the frames by which pytest and pluggy call other code, unless the error is their own
    action: replace_text
    lines: [some: '(?&runner-frame)(?:\n    .*)*']
    followed_by: '^(?!(?&runner-frame))(?&frame)'
    replacement: '[frames in pytest]'
  - step: among the failures
    action: section
    start: '^== (?:FAILURES|ERRORS)$|^__ '
    until: '(?&after-failures)'
    pipeline:
      - step: show identical failures once
        action: fold_places
        pattern: '^__ (?P<place>.+)\n(?P<text>(?:(?!__ |== (?:FAILURES|ERRORS)\n).*\n)+)'
        heading: '^== (?:FAILURES|ERRORS)$'
        message: '__ the same for: $places'
      - step: the frames by which pytest itself imports a test module
        action: steps
        pipeline:
          - action: remove_lines
            pattern: '^ImportError while importing test module '
            preceded_by: '^__ ERROR collecting '
          - action: replace_text
            lines: ['Hint: make sure your test modules/packages have valid Python names\.', 'Traceback:']
          - action: replace_text
            lines: ['\S+/importlib/__init__\.py:\d+: in import_module', some: '    .*']
          - action: replace_text
            lines: ['<frozen importlib\._bootstrap\w*>:\d+: in \w+', '    \?\?\?']
      - step: the source above the failing line, where an earlier failure has shown it
        action: fold_places
        pattern: '^(?P<text>(?&definition).*\n(?:    .*\n){2,})'
        followed_by: '^>'
        message: ''
  - step: blank lines in tracebacks
    action: steps
    pipeline:
      - action: replace_text
        lines: ['(__ .*|_ _)', '']
        replacement: '$1'
      - action: replace_text
        lines: ['']
        followed_by: '^(?:>   |(?&definition)|\S+:\d+: \w*$|== )'
      - action: replace_text
        lines: ['(E +AssertionError: assert .*)', 'E +']
        replacement: '$1'
  - step: a report of passing tests that printed nothing
    action: replace_text
    lines: ['== X?PASSES', any: '__ .*']
    followed_by: '^== '
  - step: failures stay whole
    action: keep_block
    start: '^== (?:X?FAILURES|ERRORS|X?PASSES)$|^__ '
    until: '(?&after-failures)'
  - step: among the warnings
    action: section
    start: '^== warnings summary|^  \S.*:\d+: \w*Warning: '
    while: ['^$|^  ', '(?&warned-test)']
    pipeline:
      - step: count the tests that met a warning
        action: collapse
        pattern: '(?&warned-test)'
        keep_first: 1
        min: 1
        message: '[+$count more]'
      - step: which test met a deprecation says nothing, so it takes Python's own form, under no test
        action: replace_text
        lines: ['[^\s=].*', optional: '(?&more)', '  ((?&deprecation))']
        replacement: '$1'
      - step: a place that the warning repeats
        action: replace_text
        lines: ['[^\s:]+:\d+', '  (\S.*:\d+: .*)']
        replacement: '$1'
      - step: show such a warning once for each file
        action: fold_places
        lines: ['(?&warned-place): (?P<text3>(?&warning-text))', optional: '(?&call)', '']
      - step: setuptools' advice to the authors of namespace packages
        action: remove_lines
        pattern: '^  Implementing implicit namespace packages '
      - step: the source line of a deprecated call, whose place is given
        action: remove_lines
        pattern: '^(?&call)'
        preceded_by: '^(?&deprecation)'
      - step: blank lines, and the call that warned
        action: remove_lines
        pattern: '^\s*$|^    (?:warnings\.)?warn\('
      - step: show a deprecation that several files meet once
        action: fold_places
        lines: ['(?=(?&deprecation))(?P<place>\S.*?:\d+): (?P<text>.*)']
        not_followed_by: '^  '
  - step: in the header of a session; the same words after it are a test's own
    action: section
    start: '^== test session starts$|^platform \w+ -- Python \d.*, pytest-\d'
    through: ['(?&collected)\d', '^\d+ workers? \[|^gw0 \[|^collecting \.\.\. .']
    until: '^\S+\.py[ :]|^== |^INTERNALERROR'
    pipeline:
      - step: settings of pytest and its plugins
        action: remove_lines
        pattern:
          - '^== test session starts$|^$'
          - '^cachedir: \S*\.pytest_cache$'
          - '^(?:benchmark|metadata|timeout (?:method|func_only)|base tempdir): '
          - '^hypothesis profile |^created: \d+/\d+ workers?$|^gw0 [ICok]'
          # pytest-astropy-header
          - '^(?:Date|Platform|Executable|Full Python Version|encodings|byteorder|float info): '
          - '^Package versions: '
          - '^Running tests in |^Using Astropy options: '
          - '^\d\.\d+\.\d+ (?:\(\w+, |\| packaged by )|^\[(?:GCC|Clang) '
      - step: the interpreter and the root, unless they may be the cause
        action: remove_lines
        unless_output: '(?&astray)'
        pattern: '^platform \w+ -- Python \d.*, pytest-\d|^rootdir: /|^testpaths: '
      - step: the plugins, unless one may be missing
        action: remove_lines
        unless_output: '(?&unplugged)'
        pattern: '^plugins: \S+-\d|^asyncio: '
      - step: the number collected, which the totals repeat
        action: remove_lines
        when: finished
        pattern: '(?&collected)[1-9]\d* items?(?: / \d+ (?:de)?selected)*\s*$'
  - step: the start of the workers
    action: remove_lines
    pattern: '^scheduling tests via \w+$|^bringing up nodes\.\.\.$'
  - step: progress, apart from a file that was wholly skipped
    action: remove_lines
    when: finished
    pattern: ['^(?:\S+\.\w+ )?[.sxX]+(?&percent)', '^\S+\.py \.+$']
    unless: '^\S+ s+ '
  - step: the blank line above the progress
    action: remove_lines
    pattern: '^$'
    followed_by: '^\S+\.py [.sxXF]+(?&percent)'
  - step: progress with failures, where the short summary names them
    action: remove_lines
    when: finished
    when_output: '^FAILED \S+::'
    pattern: '^(?:\S+\.\w+ )?[.sxX]*F[.sxXF]*(?&percent)'
  - step: in an unfinished run, the file that it stopped in stays
    action: remove_lines
    when: unfinished
    pattern: '^(?:\S+\.\w+ )?[.sxX]+(?&percent)'
    unless: '^\S+ s+ '
    followed_by: '^\S+\.py '
  - step: with workers, a test is named when it starts and again when it ends
    action: pair
    when_output: '^\[gw\d+\] |^scheduling tests via '
    start: '^(?P<key>\S+::.*\S) $'
    end: '^\[gw\d+\] (?:\[ *\d+%\] )?[A-Z]+ (?P<key>\S+::.*\S) ?$'
  - step: a test that was tried again keeps its outcome
    action: keep_block
    start: '^\S+::.* RERUN\b'
    through: '^\S+::.* (?:PASSED|FAILED|ERROR)\b'
  - step: passing tests that the short summary names again
    action: remove_lines
    when: finished
    when_output: '^PASSED \S+::'
    pattern: '(?&passed)'
  - step: failed tests that the report and the short summary name again
    action: remove_lines
    when: finished
    when_output: '^FAILED \S+::'
    pattern: ['^(?&test) FAILED(?: +\[[ \d%/]+\])?\s*$', '^\[gw\d+\] (?:\[ *\d+%\] )?FAILED ']
  - step: and those that met an error
    action: remove_lines
    when: finished
    when_output: '^ERROR \S+::'
    pattern: ['^(?&test) ERROR(?: +\[[ \d%/]+\])?\s*$', '^\[gw\d+\] (?:\[ *\d+%\] )?ERROR ']
  - step: passing tests, unless they were picked by name
    action: steps
    unless_args: '^-[a-z]*k|^-m|::|^--(?:lf|last-failed|sw|stepwise|deselect)\b'
    unless_output: ['\b\d+ deselected\b', '^(?:run-last-failure: rerun|stepwise: skipping) ']
    pipeline:
      - action: remove_lines
        when: finished
        pattern: '(?&passed)'
      - action: collapse
        when: unfinished
        pattern: '(?&passed)'
        keep_last: 1
        message: '[$count PASSED lines removed]'
  - step: percentages
    action: replace
    pattern: '^((?:\S+ )?[.sxXFE]+|\S+::.*\S)(?&percent)'
    replacement: '$1'
  - step: a long list of one file's errors, which the report has named already
    action: collapse
    when: whole
    when_output: '^_+ ERROR at (?:setup|teardown) of '
    unless_args: '^-[a-z]*r ?[a-zA-Z]*[EA]'
    pattern: '^ERROR (?P<key>[^\s:]+)::\S+$'
    keep_first: 3
    min: 5
    message: '[$count more errors in $key]'
  - step: the title of a short summary that has no row left
    action: remove_lines
    pattern: '^== short test summary info$'
    followed_by: '^(?&totals)'
  - step: blank lines between reports
    action: remove_lines
    pattern: '^$'
    followed_by: '^(?:== (?:FAILURES|ERRORS|warnings)|(?&totals)|\S+\.py(?:::| [.sxXFE]+$)|\[gw\d)'
  - action: include
    name: python-warnings
leaves_alone: ['pytest --version', 'pytest --pdb tests', 'pytest --collect-only -q']
tests:
  - name: a passing run
    source: 'captured: pytest 9.2.0'
    command: pytest tests/test_sum.py
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collected 3 items

      tests/test_sum.py ..s                                                    [100%]

      ========================= 2 passed, 1 skipped in 0.06s =========================
    expected: |
      2 passed, 1 skipped in 0.06s
  - name: failures stay whole
    source: 'captured: pytest 9.2.0'
    command: pytest tests
    exit_code: 1
    facts: ['KeyError: ''nut''', 'stock.py:3', 'shelf has 1', 'bolt m5', 'tests/test_stock.py::test_label', '2 failed, 2 passed']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collected 5 items

      tests/test_stock.py FF                                                   [ 40%]
      tests/test_sum.py ..s                                                    [100%]

      =================================== FAILURES ===================================
      __________________________________ test_take ___________________________________

          def test_take():
      >       assert take({'bolt': 3}, 'nut') == 2
                     ^^^^^^^^^^^^^^^^^^^^^^^^

      tests/test_stock.py:4: 
      _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ 

      shelf = {'bolt': 3}, part = 'nut'

          def take(shelf, part):
              print('shelf has', len(shelf))
      >       return shelf[part] - 1
                     ^^^^^^^^^^^
      E       KeyError: 'nut'

      stock.py:3: KeyError
      ----------------------------- Captured stdout call -----------------------------
      shelf has 1
      __________________________________ test_label __________________________________

          def test_label():
      >       assert 'bolt m4' == 'bolt m5'
      E       AssertionError: assert 'bolt m4' == 'bolt m5'
      E         
      E         - bolt m5
      E         ?       ^
      E         + bolt m4
      E         ?       ^

      tests/test_stock.py:7: AssertionError
      =========================== short test summary info ============================
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'
      FAILED tests/test_stock.py::test_label - AssertionError: assert 'bolt m4' == ...
      ==================== 2 failed, 2 passed, 1 skipped in 0.11s ====================
    expected: |
      == FAILURES
      __ test_take
          def test_take():
      >       assert take({'bolt': 3}, 'nut') == 2
                     ^^^^^^^^^^^^^^^^^^^^^^^^
      tests/test_stock.py:4: 
      _ _
      shelf = {'bolt': 3}, part = 'nut'
          def take(shelf, part):
              print('shelf has', len(shelf))
      >       return shelf[part] - 1
                     ^^^^^^^^^^^
      E       KeyError: 'nut'
      stock.py:3: KeyError
      -- Captured stdout call
      shelf has 1
      __ test_label
          def test_label():
      >       assert 'bolt m4' == 'bolt m5'
      E       AssertionError: assert 'bolt m4' == 'bolt m5'
      E         - bolt m5
      E         ?       ^
      E         + bolt m4
      E         ?       ^
      tests/test_stock.py:7: AssertionError
      == short test summary info
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'
      FAILED tests/test_stock.py::test_label - AssertionError: assert 'bolt m4' == ...
      2 failed, 2 passed, 1 skipped in 0.11s
  - name: verbose on a terminal
    source: 'captured: pytest 9.2.0'
    command: pytest -v tests/test_sum.py
    terminal: true
    input: "\u001b[1m======================================= test session starts ========================================\u001b[0m\n\
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/venv/bin/python\n\
      cachedir: .pytest_cache\n\
      rootdir: /home/dev/project\n\
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0\n\
      \u001b[1mcollecting ... \u001b[0m\u001b[1m\rcollected 3 items                                                                                  \u001b[0m\n\
      \n\
      tests/test_sum.py::test_add \u001b[32mPASSED\u001b[0m\u001b[32m                                                           [ 33%]\u001b[0m\n\
      tests/test_sum.py::test_sub \u001b[32mPASSED\u001b[0m\u001b[32m                                                           [ 66%]\u001b[0m\n\
      tests/test_sum.py::test_store \u001b[33mSKIPPED\u001b[0m (needs a database)\u001b[32m                                     [100%]\u001b[0m\n\
      \n\
      \u001b[32m=================================== \u001b[32m\u001b[1m2 passed\u001b[0m, \u001b[33m1 skipped\u001b[0m\u001b[32m in 0.04s\u001b[0m\u001b[32m ===================================\u001b[0m\n"
    expected: |
      tests/test_sum.py::test_store SKIPPED (needs a database)
      2 passed, 1 skipped in 0.04s
  - name: a failure on a terminal
    source: 'captured: pytest 9.2.0'
    command: pytest -x tests
    terminal: true
    exit_code: 1
    facts: ['KeyError: ''nut''', 'stock.py:3', 'stopping after 1 failures']
    input: "\u001b[1m======================================= test session starts ========================================\u001b[0m\n\
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0\n\
      rootdir: /home/dev/project\n\
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0\n\
      \u001b[1mcollecting ... \u001b[0m\u001b[1m\rcollected 5 items                                                                                  \u001b[0m\n\
      \n\
      tests/test_stock.py \u001b[31mF\u001b[0m\n\
      \n\
      ============================================= FAILURES =============================================\n\
      \u001b[31m\u001b[1m____________________________________________ test_take _____________________________________________\u001b[0m\n\
      \n\
      \    \u001b[0m\u001b[94mdef\u001b[39;49;00m\u001b[90m \u001b[39;49;00m\u001b[92mtest_take\u001b[39;49;00m():\u001b[90m\u001b[39;49;00m\n\
      >       \u001b[94massert\u001b[39;49;00m take({\u001b[33m'\u001b[39;49;00m\u001b[33mbolt\u001b[39;49;00m\u001b[33m'\u001b[39;49;00m: \u001b[94m3\u001b[39;49;00m}, \u001b[33m'\u001b[39;49;00m\u001b[33mnut\u001b[39;49;00m\u001b[33m'\u001b[39;49;00m) == \u001b[94m2\u001b[39;49;00m\u001b[90m\u001b[39;49;00m\n\
      \               ^^^^^^^^^^^^^^^^^^^^^^^^\u001b[90m\u001b[39;49;00m\n\
      \n\
      \u001b[1m\u001b[31mtests/test_stock.py\u001b[0m:4: \n\
      _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ \n\
      \n\
      shelf = {'bolt': 3}, part = 'nut'\n\
      \n\
      \    \u001b[0m\u001b[94mdef\u001b[39;49;00m\u001b[90m \u001b[39;49;00m\u001b[92mtake\u001b[39;49;00m(shelf, part):\u001b[90m\u001b[39;49;00m\n\
      \        \u001b[96mprint\u001b[39;49;00m(\u001b[33m'\u001b[39;49;00m\u001b[33mshelf has\u001b[39;49;00m\u001b[33m'\u001b[39;49;00m, \u001b[96mlen\u001b[39;49;00m(shelf))\u001b[90m\u001b[39;49;00m\n\
      >       \u001b[94mreturn\u001b[39;49;00m shelf[part] - \u001b[94m1\u001b[39;49;00m\u001b[90m\u001b[39;49;00m\n\
      \               ^^^^^^^^^^^\u001b[90m\u001b[39;49;00m\n\
      \u001b[1m\u001b[31mE       KeyError: 'nut'\u001b[0m\n\
      \n\
      \u001b[1m\u001b[31mstock.py\u001b[0m:3: KeyError\n\
      --------------------------------------- Captured stdout call ---------------------------------------\n\
      shelf has 1\n\
      \u001b[36m\u001b[1m===================================== short test summary info ======================================\u001b[0m\n\
      \u001b[31mFAILED\u001b[0m tests/test_stock.py::\u001b[1mtest_take\u001b[0m - KeyError: 'nut'\n\
      \u001b[31m!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!! stopping after 1 failures !!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!\u001b[0m\n\
      \u001b[31m======================================== \u001b[31m\u001b[1m1 failed\u001b[0m\u001b[31m in 0.15s\u001b[0m\u001b[31m =========================================\u001b[0m\n"
    expected: |
      tests/test_stock.py F
      == FAILURES
      __ test_take
          def test_take():
      >       assert take({'bolt': 3}, 'nut') == 2
                     ^^^^^^^^^^^^^^^^^^^^^^^^
      tests/test_stock.py:4: 
      _ _
      shelf = {'bolt': 3}, part = 'nut'
          def take(shelf, part):
              print('shelf has', len(shelf))
      >       return shelf[part] - 1
                     ^^^^^^^^^^^
      E       KeyError: 'nut'
      stock.py:3: KeyError
      -- Captured stdout call
      shelf has 1
      == short test summary info
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'
      !! stopping after 1 failures
      1 failed in 0.15s
  - name: the report of every test keeps what passing tests printed
    source: 'captured: pytest 9.2.0'
    command: pytest -q -rA tests/test_sum.py
    input: |
      ..s                                                                      [100%]
      ==================================== PASSES ====================================
      ___________________________________ test_sub ___________________________________
      ----------------------------- Captured stdout call -----------------------------
      carry is 7
      =========================== short test summary info ============================
      PASSED tests/test_sum.py::test_add
      PASSED tests/test_sum.py::test_sub
      SKIPPED [1] tests/test_sum.py:9: needs a database
      2 passed, 1 skipped in 0.04s
    expected: |
      == PASSES
      __ test_sub
      -- Captured stdout call
      carry is 7
      == short test summary info
      PASSED tests/test_sum.py::test_add
      PASSED tests/test_sum.py::test_sub
      SKIPPED [1] tests/test_sum.py:9: needs a database
      2 passed, 1 skipped in 0.04s
  - name: what tests print without capture stays
    source: 'captured: pytest 9.2.0'
    command: pytest -vs tests/test_sum.py
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/venv/bin/python
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collecting ... collected 3 items

      tests/test_sum.py::test_add PASSED
      tests/test_sum.py::test_sub carry is 7
      PASSED
      tests/test_sum.py::test_store SKIPPED (needs a database)

      ========================= 2 passed, 1 skipped in 0.05s =========================
    expected: |
      tests/test_sum.py::test_sub carry is 7
      PASSED
      tests/test_sum.py::test_store SKIPPED (needs a database)
      2 passed, 1 skipped in 0.05s
  - name: workers and short tracebacks
    source: 'captured: pytest 9.2.0'
    command: pytest -n 2 -v --tb=short tests
    exit_code: 1
    facts: ['KeyError: ''nut''', 'stock.py:3', 'shelf has 1', 'bolt m5', 'tests/test_stock.py::test_label', '2 failed, 2 passed']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/venv/bin/python
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      created: 2/2 workers
      2 workers [5 items]

      scheduling tests via LoadScheduling

      tests/test_sum.py::test_add 
      tests/test_stock.py::test_take 
      [gw1] [ 20%] PASSED tests/test_sum.py::test_add 
      tests/test_sum.py::test_sub 
      [gw1] [ 40%] PASSED tests/test_sum.py::test_sub 
      tests/test_sum.py::test_store 
      [gw1] [ 60%] SKIPPED tests/test_sum.py::test_store 
      [gw0] [ 80%] FAILED tests/test_stock.py::test_take 
      tests/test_stock.py::test_label 
      [gw0] [100%] FAILED tests/test_stock.py::test_label 

      =================================== FAILURES ===================================
      __________________________________ test_take ___________________________________
      [gw0] linux -- Python 3.11.7 /home/dev/venv/bin/python
      tests/test_stock.py:4: in test_take
          assert take({'bolt': 3}, 'nut') == 2
                 ^^^^^^^^^^^^^^^^^^^^^^^^
      stock.py:3: in take
          return shelf[part] - 1
                 ^^^^^^^^^^^
      E   KeyError: 'nut'
      ----------------------------- Captured stdout call -----------------------------
      shelf has 1
      __________________________________ test_label __________________________________
      [gw0] linux -- Python 3.11.7 /home/dev/venv/bin/python
      tests/test_stock.py:7: in test_label
          assert 'bolt m4' == 'bolt m5'
      E   AssertionError: assert 'bolt m4' == 'bolt m5'
      E     
      E     - bolt m5
      E     ?       ^
      E     + bolt m4
      E     ?       ^
      =========================== short test summary info ============================
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'
      FAILED tests/test_stock.py::test_label - AssertionError: assert 'bolt m4' == ...
      ==================== 2 failed, 2 passed, 1 skipped in 1.94s ====================
    expected: "\
      2 workers [5 items]\n\
      [gw1] [ 60%] SKIPPED tests/test_sum.py::test_store \n\
      == FAILURES\n\
      __ test_take\n\
      tests/test_stock.py:4: in test_take\n\
      \    assert take({'bolt': 3}, 'nut') == 2\n\
      \           ^^^^^^^^^^^^^^^^^^^^^^^^\n\
      stock.py:3: in take\n\
      \    return shelf[part] - 1\n\
      \           ^^^^^^^^^^^\n\
      E   KeyError: 'nut'\n\
      -- Captured stdout call\n\
      shelf has 1\n\
      __ test_label\n\
      tests/test_stock.py:7: in test_label\n\
      \    assert 'bolt m4' == 'bolt m5'\n\
      E   AssertionError: assert 'bolt m4' == 'bolt m5'\n\
      E     - bolt m5\n\
      E     ?       ^\n\
      E     + bolt m4\n\
      E     ?       ^\n\
      == short test summary info\n\
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'\n\
      FAILED tests/test_stock.py::test_label - AssertionError: assert 'bolt m4' == ...\n\
      2 failed, 2 passed, 1 skipped in 1.94s\n"
  - name: one line a failure
    source: 'captured: pytest 9.2.0'
    command: pytest -q --tb=line tests
    exit_code: 1
    facts: ['KeyError: ''nut''', 'stock.py:3']
    input: |
      FF..s                                                                    [100%]
      =================================== FAILURES ===================================
      E   KeyError: 'nut'
      ----------------------------- Captured stdout call -----------------------------
      shelf has 1
      /home/dev/project/stock.py:3: KeyError: 'nut'
      E   AssertionError: assert 'bolt m4' == 'bolt m5'
            
            - bolt m5
            ?       ^
            + bolt m4
            ?       ^
      /home/dev/project/tests/test_stock.py:7: AssertionError: assert 'bolt m4' == 'bolt m5'
      =========================== short test summary info ============================
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'
      FAILED tests/test_stock.py::test_label - AssertionError: assert 'bolt m4' == ...
      2 failed, 2 passed, 1 skipped in 0.04s
    expected: |
      == FAILURES
      E   KeyError: 'nut'
      -- Captured stdout call
      shelf has 1
      /home/dev/project/stock.py:3: KeyError: 'nut'
      E   AssertionError: assert 'bolt m4' == 'bolt m5'
            
            - bolt m5
            ?       ^
            + bolt m4
            ?       ^
      /home/dev/project/tests/test_stock.py:7: AssertionError: assert 'bolt m4' == 'bolt m5'
      == short test summary info
      FAILED tests/test_stock.py::test_take - KeyError: 'nut'
      FAILED tests/test_stock.py::test_label - AssertionError: assert 'bolt m4' == ...
      2 failed, 2 passed, 1 skipped in 0.04s
  - name: warnings are folded with their places
    source: 'captured: pytest 9.2.0'
    command: pytest -q more/test_old.py
    input: |
      ...                                                                      [100%]
      =============================== warnings summary ===============================
      more/test_old.py::test_a
        /home/dev/project/more/test_old.py:7: DeprecationWarning: old() goes away in 2.0
          old()

      more/test_old.py::test_b
        /home/dev/project/more/test_old.py:10: DeprecationWarning: old() goes away in 2.0
          old()

      more/test_old.py::test_c
        /home/dev/project/more/test_old.py:13: UserWarning: cache is cold
          warnings.warn('cache is cold')

      -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
      3 passed, 3 warnings in 0.04s
    expected: |
      == warnings summary
      /home/dev/project/more/test_old.py:7: DeprecationWarning: old() goes away in 2.0
        same at: test_old.py:10
      more/test_old.py::test_c
        /home/dev/project/more/test_old.py:13: UserWarning: cache is cold
      3 passed, 3 warnings in 0.04s
  - name: a collection error
    source: 'captured: pytest 9.2.0'
    command: pytest more/test_import.py
    exit_code: 2
    facts: ['No module named ''barcodes''', 'more/test_import.py:1']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collected 0 items / 1 error

      ==================================== ERRORS ====================================
      _____________________ ERROR collecting more/test_import.py _____________________
      ImportError while importing test module '/home/dev/project/more/test_import.py'.
      Hint: make sure your test modules/packages have valid Python names.
      Traceback:
      /usr/local/lib/python3.11/importlib/__init__.py:126: in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      more/test_import.py:1: in <module>
          import barcodes
      E   ModuleNotFoundError: No module named 'barcodes'
      =========================== short test summary info ============================
      ERROR more/test_import.py
      !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
      =============================== 1 error in 0.24s ===============================
    expected: |
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      collected 0 items / 1 error
      == ERRORS
      __ ERROR collecting more/test_import.py
      more/test_import.py:1: in <module>
          import barcodes
      E   ModuleNotFoundError: No module named 'barcodes'
      == short test summary info
      ERROR more/test_import.py
      !! Interrupted: 1 error during collection
      1 error in 0.24s
  - name: identical errors are shown once
    source: 'captured: pytest 9.2.0'
    command: pytest -q more/test_db.py
    exit_code: 1
    facts: ['OSError: no socket', 'test_row[2]', 'test_row[3]', '3 errors']
    input: |
      EEE                                                                      [100%]
      ==================================== ERRORS ====================================
      ________________________ ERROR at setup of test_row[1] _________________________

          @pytest.fixture
          def db():
      >       raise OSError('no socket')
      E       OSError: no socket

      more/test_db.py:5: OSError
      ________________________ ERROR at setup of test_row[2] _________________________

          @pytest.fixture
          def db():
      >       raise OSError('no socket')
      E       OSError: no socket

      more/test_db.py:5: OSError
      ________________________ ERROR at setup of test_row[3] _________________________

          @pytest.fixture
          def db():
      >       raise OSError('no socket')
      E       OSError: no socket

      more/test_db.py:5: OSError
      =========================== short test summary info ============================
      ERROR more/test_db.py::test_row[1] - OSError: no socket
      ERROR more/test_db.py::test_row[2] - OSError: no socket
      ERROR more/test_db.py::test_row[3] - OSError: no socket
      3 errors in 0.09s
    expected: |
      EEE
      == ERRORS
      __ ERROR at setup of test_row[1]
          @pytest.fixture
          def db():
      >       raise OSError('no socket')
      E       OSError: no socket
      more/test_db.py:5: OSError
      __ the same for: ERROR at setup of test_row[2], ERROR at setup of test_row[3]
      == short test summary info
      ERROR more/test_db.py::test_row[1] - OSError: no socket
      ERROR more/test_db.py::test_row[2] - OSError: no socket
      ERROR more/test_db.py::test_row[3] - OSError: no socket
      3 errors in 0.09s
  - name: a repeated listing is shown once
    source: 'captured: pytest 9.2.0'
    command: pytest -q more/test_sizes.py
    exit_code: 1
    facts: ['assert 2 == 3', 'assert 4 == 6', 'width = n * 2']
    input: |
      FF                                                                       [100%]
      =================================== FAILURES ===================================
      _________________________________ test_size[1] _________________________________

      n = 1

          @pytest.mark.parametrize('n', [1, 2])
          def test_size(n):
              width = n * 2
              height = n * 3
      >       assert width == height
      E       assert 2 == 3

      more/test_sizes.py:7: AssertionError
      _________________________________ test_size[2] _________________________________

      n = 2

          @pytest.mark.parametrize('n', [1, 2])
          def test_size(n):
              width = n * 2
              height = n * 3
      >       assert width == height
      E       assert 4 == 6

      more/test_sizes.py:7: AssertionError
      =========================== short test summary info ============================
      FAILED more/test_sizes.py::test_size[1] - assert 2 == 3
      FAILED more/test_sizes.py::test_size[2] - assert 4 == 6
      2 failed in 0.08s
    expected: |
      == FAILURES
      __ test_size[1]
      n = 1
          @pytest.mark.parametrize('n', [1, 2])
          def test_size(n):
              width = n * 2
              height = n * 3
      >       assert width == height
      E       assert 2 == 3
      more/test_sizes.py:7: AssertionError
      __ test_size[2]
      n = 2
      >       assert width == height
      E       assert 4 == 6
      more/test_sizes.py:7: AssertionError
      == short test summary info
      FAILED more/test_sizes.py::test_size[1] - assert 2 == 3
      FAILED more/test_sizes.py::test_size[2] - assert 4 == 6
      2 failed in 0.08s
  - name: a run that dies names its last test
    source: 'captured: pytest 9.2.0'
    command: pytest -v more/test_crash.py
    exit_code: 3
    facts: ['test_abort']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/venv/bin/python
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collecting ... collected 2 items

      more/test_crash.py::test_first PASSED                                    [ 50%]
      more/test_crash.py::test_abort 
    expected: |
      collecting ... collected 2 items
      more/test_crash.py::test_first PASSED
      more/test_crash.py::test_abort 
  - name: an internal error
    source: 'captured: pytest 9.2.0'
    command: 'pytest -q hook 2>&1 | tail -n 5'
    input: |
      INTERNALERROR>   File "/home/dev/project/hook/conftest.py", line 2, in pytest_collection_modifyitems
      INTERNALERROR>     raise KeyError('order')
      INTERNALERROR> KeyError: 'order'

      no tests ran in 0.01s
    expected: |
      INTERNALERROR>
        File "/home/dev/project/hook/conftest.py", line 2, in pytest_collection_modifyitems
          raise KeyError('order')
      KeyError: 'order'
      no tests ran in 0.01s
  - name: without its summary the passes stay
    source: 'captured: pytest 9.2.0'
    command: 'pytest -v tests/test_sum.py 2>&1 | head -n 9'
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/venv/bin/python
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collecting ... collected 3 items

      tests/test_sum.py::test_add PASSED                                       [ 33%]
      tests/test_sum.py::test_sub PASSED                                       [ 66%]
    expected: |
      collecting ... collected 3 items
      tests/test_sum.py::test_add PASSED
      tests/test_sum.py::test_sub PASSED
  - name: a usage error passes through
    source: 'captured: pytest 9.2.0'
    command: pytest --frobnicate
    exit_code: 4
    facts: ['unrecognized arguments']
    input: |
      ERROR: usage: pytest [options] [file_or_dir] [file_or_dir] [...]
      pytest: error: unrecognized arguments: --frobnicate
        inifile: None
        rootdir: /home/dev/project
    unchanged: true
  - name: a listing stays
    source: 'captured: pytest 9.2.0'
    input: |
      tests/test_stock.py::test_take
      tests/test_stock.py::test_label
      tests/test_sum.py::test_add
      tests/test_sum.py::test_sub
      tests/test_sum.py::test_store

      5 tests collected in 0.05s
    expected: |
      tests/test_stock.py::test_take
      tests/test_stock.py::test_label
      tests/test_sum.py::test_add
      tests/test_sum.py::test_sub
      tests/test_sum.py::test_store
      5 tests collected in 0.05s
  - name: unfamiliar output passes through
    source: written
    command: pytest
    exit_code: 1
    facts: ['Zeile 3']
    input: |
      Fehler: Datei nicht gefunden

        Zeile 3: a  =  1
    unchanged: true
  - name: captured lines that look like noise stay
    source: written
    command: pytest
    exit_code: 1
    facts: ['== step 1', 'rootdir: /srv', 'PASSED a.py::b']
    input: |
      === FAILURES ===
      ____________________________________ test_a ____________________________________
      E   assert 0
      ----------------------------- Captured stdout call -----------------------------
      == step 1
      3 rows read in 2s
      rootdir: /srv
      PASSED a.py::b
      === 1 failed in 0.01s ===
    expected: |
      == FAILURES
      __ test_a
      E   assert 0
      -- Captured stdout call
      == step 1
      3 rows read in 2s
      rootdir: /srv
      PASSED a.py::b
      1 failed in 0.01s
  - name: tests picked by name stay
    source: 'captured: pytest 9.2.0'
    command: pytest -v -k add test_cart.py
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/project/.venv/bin/python3
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      collecting ... collected 3 items / 1 deselected / 2 selected

      test_cart.py::test_add PASSED                                            [ 50%]
      test_cart.py::test_add_twice PASSED                                      [100%]

      ======================= 2 passed, 1 deselected in 0.01s ========================
    facts: ['test_add_twice']
    expected: |
      test_cart.py::test_add PASSED
      test_cart.py::test_add_twice PASSED
      2 passed, 1 deselected in 0.01s
  - name: a wholly skipped file is named
    source: 'captured: pytest 9.2.0'
    command: pytest test_cart.py test_store.py
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      collected 5 items

      test_cart.py ...                                                         [ 60%]
      test_store.py ss                                                         [100%]

      ========================= 3 passed, 2 skipped in 0.01s =========================
    facts: ['test_store.py']
    expected: |
      test_store.py ss
      3 passed, 2 skipped in 0.01s
  - name: a run that exits in a test shows how far it got
    source: 'captured: pytest 9.2.0'
    command: pytest quit
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      collected 2 items

      quit/test_fork.py .
    facts: ['collected 2 items', 'test_fork.py']
    expected: |
      collected 2 items
      quit/test_fork.py .
  - name: a warning stays under its own test, and a deprecation under none
    source: 'captured: pytest 9.2.0'
    command: 'pytest -q test_w.py'
    input: |
      ....                                                                     [100%]
      =============================== warnings summary ===============================
      test_w.py::test_a
        /home/dev/project/test_w.py:2: UserWarning: rounded down
          def odd(): warnings.warn("rounded down", UserWarning)

      test_w.py::test_b
        /home/dev/project/test_w.py:6: DeprecationWarning: old() is going away
          old()

      test_w.py::test_c
        /home/dev/project/test_w.py:8: UserWarning: rounded down
          warnings.warn("rounded down", UserWarning)

      test_w.py::test_d
        /home/dev/project/test_w.py:10: DeprecationWarning: old() is going away
          old()

      -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
      4 passed, 4 warnings in 0.06s
    expected: |
      == warnings summary
      test_w.py::test_a
        /home/dev/project/test_w.py:2: UserWarning: rounded down
          def odd(): warnings.warn("rounded down", UserWarning)
      /home/dev/project/test_w.py:6: DeprecationWarning: old() is going away
        same at: test_w.py:10
      test_w.py::test_c
        /home/dev/project/test_w.py:8: UserWarning: rounded down
      4 passed, 4 warnings in 0.06s
  - name: a run that hangs on a later line of progress names its file
    source: 'captured: pytest 9.2.0'
    command: 'timeout 8 pytest test_many.py'
    exit_code: 124
    facts: ['test_many.py']
    input: |-
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, rerunfailures-16.7, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collected 90 items

      test_many.py ........................................................... [ 65%]
      ..........................
    expected: |
      collected 90 items
      test_many.py ...........................................................
      ..........................
  - name: a long report of every test keeps pytest's own form
    source: 'captured: pytest 9.2.0'
    command: 'pytest -q -rA test_sizes.py'
    facts: ['test_size[s, m]']
    input: |
      ..........                                                               [100%]
      ==================================== PASSES ====================================
      =========================== short test summary info ============================
      PASSED test_sizes.py::test_size[s, m]
      PASSED test_sizes.py::test_size[0]
      PASSED test_sizes.py::test_size[1]
      PASSED test_sizes.py::test_size[2]
      PASSED test_sizes.py::test_size[3]
      PASSED test_sizes.py::test_size[4]
      PASSED test_sizes.py::test_size[5]
      PASSED test_sizes.py::test_size[6]
      PASSED test_sizes.py::test_size[7]
      PASSED test_sizes.py::test_size[8]
      10 passed in 0.10s
    expected: |
      == short test summary info
      PASSED test_sizes.py::test_size[s, m]
      PASSED test_sizes.py::test_size[0]
      PASSED test_sizes.py::test_size[1]
      PASSED test_sizes.py::test_size[2]
      PASSED test_sizes.py::test_size[3]
      PASSED test_sizes.py::test_size[4]
      PASSED test_sizes.py::test_size[5]
      PASSED test_sizes.py::test_size[6]
      PASSED test_sizes.py::test_size[7]
      PASSED test_sizes.py::test_size[8]
      10 passed in 0.10s
  - name: the list that -rp asks for stays as it is
    source: 'captured: pytest 9.2.0'
    command: 'pytest -q -rp test_sizes.py'
    facts: ['PASSED test_sizes.py::test_size[8]']
    input: |
      ..........                                                               [100%]
      =========================== short test summary info ============================
      PASSED test_sizes.py::test_size[s, m]
      PASSED test_sizes.py::test_size[0]
      PASSED test_sizes.py::test_size[1]
      PASSED test_sizes.py::test_size[2]
      PASSED test_sizes.py::test_size[3]
      PASSED test_sizes.py::test_size[4]
      PASSED test_sizes.py::test_size[5]
      PASSED test_sizes.py::test_size[6]
      PASSED test_sizes.py::test_size[7]
      PASSED test_sizes.py::test_size[8]
      10 passed in 0.11s
    expected: |
      == short test summary info
      PASSED test_sizes.py::test_size[s, m]
      PASSED test_sizes.py::test_size[0]
      PASSED test_sizes.py::test_size[1]
      PASSED test_sizes.py::test_size[2]
      PASSED test_sizes.py::test_size[3]
      PASSED test_sizes.py::test_size[4]
      PASSED test_sizes.py::test_size[5]
      PASSED test_sizes.py::test_size[6]
      PASSED test_sizes.py::test_size[7]
      PASSED test_sizes.py::test_size[8]
      10 passed in 0.11s
  - name: a test is named once with -v and -rA
    source: 'captured: pytest 9.2.0'
    command: 'pytest -v -rA -k "1 or 2" test_sizes.py'
    facts: ['test_size[2]']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/project/.venv/bin/python
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, rerunfailures-16.7, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collecting ... collected 10 items / 8 deselected / 2 selected

      test_sizes.py::test_size[1] PASSED                                       [ 50%]
      test_sizes.py::test_size[2] PASSED                                       [100%]

      ==================================== PASSES ====================================
      =========================== short test summary info ============================
      PASSED test_sizes.py::test_size[1]
      PASSED test_sizes.py::test_size[2]
      ======================= 2 passed, 8 deselected in 0.11s ========================
    expected: |2

      == short test summary info
      PASSED test_sizes.py::test_size[1]
      PASSED test_sizes.py::test_size[2]
      2 passed, 8 deselected in 0.11s
  - name: a test that was tried again keeps its outcome
    source: 'captured: pytest 9.2.0'
    command: 'pytest -v --reruns 1 test_flaky.py'
    facts: ['test_retry PASSED']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/project/.venv/bin/python
      cachedir: .pytest_cache
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, rerunfailures-16.7, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collecting ... collected 3 items

      test_flaky.py::test_a PASSED                                             [ 33%]
      test_flaky.py::test_retry RERUN                                          [ 66%]
      test_flaky.py::test_retry PASSED                                         [ 66%]
      test_flaky.py::test_z PASSED                                             [100%]

      ========================== 3 passed, 1 rerun in 0.24s ==========================
    expected: |2

      test_flaky.py::test_retry RERUN                                          [ 66%]
      test_flaky.py::test_retry PASSED                                         [ 66%]
      3 passed, 1 rerun in 0.24s
  - name: a missing fixture keeps the plugins
    source: 'captured: pytest 9.2.0'
    command: 'pytest --tb=line test_fix.py'
    exit_code: 1
    facts: ['plugins:']
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
      rootdir: /home/dev/project
      plugins: platformdirs-4.16.0, rerunfailures-16.7, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      collected 1 item

      test_fix.py E                                                            [100%]

      ==================================== ERRORS ====================================
      ___________________________ ERROR at setup of test_a ___________________________
      file /home/dev/project/test_fix.py, line 1
        def test_a(mocker): pass
      E       fixture 'mocker' not found
      >       available fixtures: anyio_backend, anyio_backend_name, anyio_backend_options, cache, capfd, capfdbinary, caplog, capsys, capsysbinary, capteesys, cov, doctest_namespace, free_tcp_port, free_tcp_port_factory, free_udp_port, free_udp_port_factory, monkeypatch, no_cover, platformdirs_isolated, pytestconfig, record_property, record_testsuite_property, record_xml_attribute, recwarn, subtests, testrun_uid, tmp_path, tmp_path_factory, tmpdir, tmpdir_factory, worker_id
      >       use 'pytest --fixtures [testpath]' for help on them.

      /home/dev/project/test_fix.py:1
      =========================== short test summary info ============================
      ERROR test_fix.py::test_a
      =============================== 1 error in 0.09s ===============================
    expected: |
      plugins: platformdirs-4.16.0, rerunfailures-16.7, xdist-3.9.0, anyio-4.16.0, cov-7.1.0
      test_fix.py E
      == ERRORS
      __ ERROR at setup of test_a
      file /home/dev/project/test_fix.py, line 1
        def test_a(mocker): pass
      E       fixture 'mocker' not found
      >       available fixtures: anyio_backend, anyio_backend_name, anyio_backend_options, cache, capfd, capfdbinary, caplog, capsys, capsysbinary, capteesys, cov, doctest_namespace, free_tcp_port, free_tcp_port_factory, free_udp_port, free_udp_port_factory, monkeypatch, no_cover, platformdirs_isolated, pytestconfig, record_property, record_testsuite_property, record_xml_attribute, recwarn, subtests, testrun_uid, tmp_path, tmp_path_factory, tmpdir, tmpdir_factory, worker_id
      >       use 'pytest --fixtures [testpath]' for help on them.

      /home/dev/project/test_fix.py:1
      == short test summary info
      ERROR test_fix.py::test_a
      1 error in 0.09s
  - name: the runner's frames go, and the hook's own stay
    source: 'captured: pytest 9.2.0'
    command: 'pytest -q -p no:cov hook'
    exit_code: 3
    facts: ['conftest.py', 'KeyError: ''shard''']
    input: |
      INTERNALERROR> Traceback (most recent call last):
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/main.py", line 333, in wrap_session
      INTERNALERROR>     session.exitstatus = doit(config, session) or 0
      INTERNALERROR>                          ^^^^^^^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/main.py", line 386, in _main
      INTERNALERROR>     config.hook.pytest_collection(session=session)
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_caller.py", line 197, in __call__
      INTERNALERROR>     return self._hookexec(
      INTERNALERROR>            ^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_manager.py", line 183, in _hookexec
      INTERNALERROR>     return self._inner_hookexec(hook_name, methods, kwargs, firstresult)
      INTERNALERROR>            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 195, in _multicall
      INTERNALERROR>     raise exception
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
      INTERNALERROR>     teardown.throw(exception)
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/logging.py", line 816, in pytest_collection
      INTERNALERROR>     return (yield)
      INTERNALERROR>             ^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
      INTERNALERROR>     teardown.throw(exception)
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/warnings.py", line 84, in pytest_collection
      INTERNALERROR>     return (yield)
      INTERNALERROR>             ^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
      INTERNALERROR>     teardown.throw(exception)
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/config/__init__.py", line 1617, in pytest_collection
      INTERNALERROR>     return (yield)
      INTERNALERROR>             ^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 147, in _multicall
      INTERNALERROR>     res = hook_impl.function(*args)
      INTERNALERROR>           ^^^^^^^^^^^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/main.py", line 397, in pytest_collection
      INTERNALERROR>     session.perform_collect()
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/main.py", line 875, in perform_collect
      INTERNALERROR>     hook.pytest_collection_modifyitems(
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_caller.py", line 197, in __call__
      INTERNALERROR>     return self._hookexec(
      INTERNALERROR>            ^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_manager.py", line 183, in _hookexec
      INTERNALERROR>     return self._inner_hookexec(hook_name, methods, kwargs, firstresult)
      INTERNALERROR>            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 195, in _multicall
      INTERNALERROR>     raise exception
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
      INTERNALERROR>     teardown.throw(exception)
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/cacheprovider.py", line 455, in pytest_collection_modifyitems
      INTERNALERROR>     res = yield
      INTERNALERROR>           ^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
      INTERNALERROR>     teardown.throw(exception)
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/_pytest/cacheprovider.py", line 382, in pytest_collection_modifyitems
      INTERNALERROR>     res = yield
      INTERNALERROR>           ^^^^^
      INTERNALERROR>   File "/home/dev/project/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 147, in _multicall
      INTERNALERROR>     res = hook_impl.function(*args)
      INTERNALERROR>           ^^^^^^^^^^^^^^^^^^^^^^^^^
      INTERNALERROR>   File "/home/dev/project/hook/conftest.py", line 2, in pytest_collection_modifyitems
      INTERNALERROR>     raise KeyError("shard")
      INTERNALERROR> KeyError: 'shard'

      no tests ran in 0.01s
    expected: |
      INTERNALERROR>
      Traceback (most recent call last):
      [frames in pytest]
        File "/home/dev/project/hook/conftest.py", line 2, in pytest_collection_modifyitems
          raise KeyError("shard")
      KeyError: 'shard'
      no tests ran in 0.01s
  - name: an error that pluggy raises keeps its frames
    source: written
    command: 'pytest'
    exit_code: 1
    facts: ['in load', 'in register']
    input: |
      Traceback (most recent call last):
        File "/venv/site-packages/pluggy/_manager.py", line 9, in load
          self.register(plugin)
        File "/venv/site-packages/pluggy/_manager.py", line 3, in register
          raise ValueError(name)
      ValueError: cov
    expected: |
      Traceback (most recent call last):
        File "/venv/site-packages/pluggy/_manager.py", line 9, in load
          self.register(plugin)
        File "/venv/site-packages/pluggy/_manager.py", line 3, in register
          raise ValueError(name)
      ValueError: cov
  - name: addopts asks for the passing tests
    source: 'captured: pytest 9.2.0'
    command: pytest
    facts: ["PASSED test_x.py::test_b"]
    input: |
      ..                                                                       [100%]
      =========================== short test summary info ============================
      PASSED test_x.py::test_a
      PASSED test_x.py::test_b
      2 passed, 1 deselected in 0.02s
    expected: |
      == short test summary info
      PASSED test_x.py::test_a
      PASSED test_x.py::test_b
      2 passed, 1 deselected in 0.02s
  - name: a variable picks tests by name
    source: 'captured: pytest 9.2.0'
    command: PYTEST_ADDOPTS='-k test' pytest -v
    exit_code: 1
    facts: ["test_a PASSED", "FAILED test_x.py::test_c"]
    input: |
      ============================= test session starts ==============================
      platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- /home/dev/venv/bin/python3
      cachedir: .pytest_cache
      rootdir: /home/dev/shop
      collecting ... collected 3 items

      test_x.py::test_a PASSED                                                 [ 33%]
      test_x.py::test_b PASSED                                                 [ 66%]
      test_x.py::test_c FAILED                                                 [100%]

      =================================== FAILURES ===================================
      ____________________________________ test_c ____________________________________

      >   def test_c(): assert 1 == 2
                        ^^^^^^^^^^^^^
      E   assert 1 == 2

      test_x.py:3: AssertionError
      =========================== short test summary info ============================
      FAILED test_x.py::test_c - assert 1 == 2
      ========================= 1 failed, 2 passed in 0.06s ==========================
    expected: |
      test_x.py::test_a PASSED
      test_x.py::test_b PASSED
      == FAILURES
      __ test_c
      >   def test_c(): assert 1 == 2
                        ^^^^^^^^^^^^^
      E   assert 1 == 2
      test_x.py:3: AssertionError
      == short test summary info
      FAILED test_x.py::test_c - assert 1 == 2
      1 failed, 2 passed in 0.06s
  - name: many tests with one broken fixture
    source: 'captured: pytest 9.2.0'
    command: pytest -q --tb=short
    exit_code: 1
    facts: ["no database", "9 errors"]
    input: |
      EEEEEEEEE                                                                [100%]
      ==================================== ERRORS ====================================
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[0] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[1] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[2] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[3] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[4] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[5] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[6] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[7] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      _ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[8] _
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      =========================== short test summary info ============================
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[0]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[1]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[2]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[3]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[4]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[5]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[6]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[7]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[8]
      9 errors in 0.10s
    expected: |
      EEEEEEEEE
      == ERRORS
      __ ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[0]
      test_db.py:3: in db
          def db(): raise OSError("no database")
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      E   OSError: no database
      __ the same for: ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[1], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[2], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[3], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[4], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[5], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[6], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[7], ERROR at setup of test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[8]
      == short test summary info
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[0]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[1]
      ERROR test_db.py::test_the_rate_of_a_country_is_read_from_the_database_of_the_shop[2]
      [6 more errors in test_db.py]
      9 errors in 0.10s
