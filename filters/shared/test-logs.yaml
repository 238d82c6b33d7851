name: test-logs
description: In a test run, counts structured log lines below the level of a warning. The first few stay, and the first with each message.
fragment: true
lossless: true
variables:
  LOG_LEVEL: '--log-level=$value'
  LOGLEVEL: '--log-level=$value'
  PINO_LOG_LEVEL: '--log-level=$value'
  RUST_LOG: '--log-level=$value'
patterns:
  asks-for-logs:
    - '^--log-?(?:cli-)?level[= ](?i:.*\b(?:trace|debug|verbose|info|[12]0)\b)'
    - '^(?:-[qvx]*s[qvx]*|--capture[= ](?:no|tee-sys)|--no-?capture|--silent[= ]false|--disable-?[Cc]onsole.*)$'
  picks-tests: '^(?:-[tkg]|--?(?:test\.)?run|--(?:grep|testNamePattern|test-name-pattern))(?:=|$)|::'
  # Node's runner and zaptest put these before a line. Any other line that is indented may be part of a diff.
  lead: '# | +logger\.go:\d+: |  console\.\w+\x1f +'
  record: '\{"|\w+=|\d{4}[-/]\d\d[-/]\d\d[T ]'
  high-level: '\b(?:level|severity|lvl)(?:": ?|=)"?(?i:[456]0|warn|err|crit|fatal|panic)'
  an-error: '\b(?:err|error|exception|exc_info|stack)(?:": ?|=)(?! |null|nil|<nil>|None|false|""|$)'
pipeline:
  - step: routine log lines, unless they or the tests were asked for
    action: steps
    lossy: true
    unless_args: ['(?&asks-for-logs)', '(?&picks-tests)']
    pipeline:
      - step: Jest's frame around a line goes or stays with it
        action: replace_text
        lines: ['(  console\.\w+)', '(    \{".*)', '', '(      at .*)', '']
        replacement: "$1\x1f$2\x1f\x1f$3\x1f"
      - action: thin_logs
        pattern: '^(?&lead)?(?&record)'
        unless: ['(?&high-level)', '(?&an-error)']
      - action: section
        start: '^  console\.\w+\x1f'
        until: '^'
        pipeline:
          - {action: replace_text, pattern: '\x1f', replacement: "\n"}
      - step: Vitest's heading above lines that all went
        action: replace_text
        lines: ['std(?:out|err) \| .*', '']
        followed_by: '^(?:std(?:out|err) \| | [✓❯×] |\{"|⎯)'
tests:
  - name: console forms of zap and structlog, and levels that only look low
    source: written
    input: |2
          logger.go:146: 2026-01-02T10:00:00.000Z	INFO	served	{"order": 0}
          logger.go:146: 2026-01-02T10:00:01.000Z	INFO	served	{"order": 1}
          logger.go:146: 2026-01-02T10:00:02.000Z	INFO	served	{"order": 2}
          logger.go:146: 2026-01-02T10:00:03.000Z	INFO	served	{"order": 3}
          logger.go:146: 2026-01-02T10:00:04.000Z	INFO	served	{"order": 4}
      2026-01-02 10:00:00 [info     ] cart saved                     user=ada
      2026-01-02 10:00:01 [info     ] cart saved                     user=bob
      2026-01-02 10:00:02 [info     ] cart saved                     user=eve
      2026-01-02 10:00:04 [warning  ] cart saved                     user=joe
      {"job":{"level":"info"},"level":"error","msg":"served"}
      {"job":{"level":"info"},"level":"error","msg":"served"}
            {"level":"info","msg":"in a diff"}
            {"level":"info","msg":"in a diff"}
    expected: |2
          logger.go:146: 2026-01-02T10:00:00.000Z	INFO	served	{"order": 0}
          logger.go:146: 2026-01-02T10:00:01.000Z	INFO	served	{"order": 1}
          logger.go:146: 2026-01-02T10:00:02.000Z	INFO	served	{"order": 2}
      2026-01-02 10:00:00 [info     ] cart saved                     user=ada
      2026-01-02 10:00:04 [warning  ] cart saved                     user=joe
      {"job":{"level":"info"},"level":"error","msg":"served"}
      {"job":{"level":"info"},"level":"error","msg":"served"}
            {"level":"info","msg":"in a diff"}
            {"level":"info","msg":"in a diff"}
      [4 more log lines of level info or lower]
