name: turbo
description: Names a task once above its lines, and removes cache keys and script banners.
match:
  command: turbo
  exclude_args: '^(?:--dry.*|--graph.*|ls|query|info)$'
variables: {TURBO_LOG_VERBOSITY: --verbosity, TURBO_RUN_SUMMARY: --summarize}
streams: [stdout, stderr]
lossless: true
patterns:
  task: '[\w@/.-]+:[A-Za-z][\w:-]*'
detect: [' *• Packages in scope: ', '(?&task): cache (?:hit|miss|bypass)']
last_line: [' *(?:Tasks|Cached|Time|Summary|Failed):    \S', ' ERROR  run failed']
pipeline:
  - action: render
  - step: the version, and the note on remote caching
    action: remove_lines
    pattern: '^ *• (?:turbo \d\S*|Remote caching disabled)$'
  - step: blank lines of a task, and the banner that repeats its name
    action: remove_lines
    pattern: '^(?&task): (?:> \S+@\d\S* \S+(?: /.*)?)?$'
  # The line itself stays: a task that hangs in silence prints no other.
  - step: cache keys
    action: replace
    unless_args: '^-v+$|^--(?:verbosity|summarize|output-logs)'
    pattern: '^((?&task): cache (?:hit.* logs|miss, executing)) [0-9a-f]{16}$'
    replacement: '$1'
  - step: name a task once above its lines
    action: group_under
    pattern: '^(?P<key>(?&task)): (?P<item>.*)$'
    item: '  $item'
leaves_alone: [turbo run build --dry-run, turbo ls]
tests:
  - name: cache hits stay
    source: 'captured: turbo 2.11.14'
    command: turbo run lint
    input: |2+
       WARNING  No locally installed `turbo` found in your repository. Using globally installed version (2.11.14). Using a specified version in your repository will result in more predictable behavior.

         • turbo 2.11.14
         • Packages in scope: cart, tax
         • Running lint in 2 packages
         • Remote caching disabled

      cart:lint: cache hit, replaying logs 6acc31a93dd0b6e1
      cart:lint: 
      cart:lint: > cart@1.0.0 lint
      cart:lint: > echo clean
      cart:lint: 
      cart:lint: clean
      tax:lint: cache hit, replaying logs 5f03b1e26c6cdd0c
      tax:lint: 
      tax:lint: > tax@1.0.0 lint
      tax:lint: > echo clean
      tax:lint: 
      tax:lint: clean

       Tasks:    2 successful, 2 total
      Cached:    2 cached, 2 total
        Time:    16ms >>> FULL TURBO

    expected: |2
       WARNING  No locally installed `turbo` found in your repository. Using globally installed version (2.11.14). Using a specified version in your repository will result in more predictable behavior.

         • Packages in scope: cart, tax
         • Running lint in 2 packages

      cart:lint:
        cache hit, replaying logs
        > echo clean
        clean
      tax:lint:
        cache hit, replaying logs
        > echo clean
        clean

       Tasks:    2 successful, 2 total
      Cached:    2 cached, 2 total
        Time:    16ms >>> FULL TURBO
  - name: a task that fails
    source: 'captured: turbo 2.11.14'
    command: turbo run build --continue
    exit_code: 2
    facts:
      - rate table is missing
      - 'Failed:    tax#build'
      - '1 successful, 2 total'
    input: |2
       WARNING  No locally installed `turbo` found in your repository. Using globally installed version (2.11.14). Using a specified version in your repository will result in more predictable behavior.

         • turbo 2.11.14
         • Packages in scope: cart, tax
         • Running build in 2 packages
         • Remote caching disabled

      cart:build: cache miss, executing 1284881a0a538788
      tax:build: cache miss, executing 9023b0c9f77d8b22
      tax:build: 
      tax:build: > tax@1.0.0 build
      tax:build: > echo rate table is missing; exit 2
      tax:build: 
      tax:build: rate table is missing
      tax:build: npm error Lifecycle script `build` failed with error:
      tax:build: npm error code 2
      tax:build: npm error path /home/dev/project/tax
      tax:build: npm error workspace tax@1.0.0
      tax:build: npm error location /home/dev/project/tax
      tax:build: npm error command failed
      tax:build: npm error command sh -c echo rate table is missing; exit 2
      tax#build:  WARNING  command finished with error, but continuing...
      cart:build: 
      cart:build: > cart@1.0.0 build
      cart:build: > echo built cart
      cart:build: 
      cart:build: built cart
      tax#build:  ERROR  command (/home/dev/project/tax) /usr/bin/npm run build exited (2)

       Tasks:    1 successful, 2 total
      Cached:    0 cached, 2 total
        Time:    332ms 
      Failed:    tax#build

       ERROR  run failed: command  exited (2)
    expected: |2
       WARNING  No locally installed `turbo` found in your repository. Using globally installed version (2.11.14). Using a specified version in your repository will result in more predictable behavior.

         • Packages in scope: cart, tax
         • Running build in 2 packages

      cart:build: cache miss, executing
      tax:build:
        cache miss, executing
        > echo rate table is missing; exit 2
        rate table is missing
        npm error Lifecycle script `build` failed with error:
        npm error code 2
        npm error path /home/dev/project/tax
        npm error workspace tax@1.0.0
        npm error location /home/dev/project/tax
        npm error command failed
        npm error command sh -c echo rate table is missing; exit 2
      tax#build:  WARNING  command finished with error, but continuing...
      cart:build:
        > echo built cart
        built cart
      tax#build:  ERROR  command (/home/dev/project/tax) /usr/bin/npm run build exited (2)

       Tasks:    1 successful, 2 total
      Cached:    0 cached, 2 total
        Time:    332ms 
      Failed:    tax#build

       ERROR  run failed: command  exited (2)
  - name: a task that hangs is named
    source: 'captured: turbo 2.11.14'
    command: turbo run build
    exit_code: 124
    facts:
      - 'tax:build: cache miss, executing'
    input: |2


         • turbo 2.11.14
         • Packages in scope: cart, tax
         • Running build in 2 packages
         • Remote caching disabled

      cart:build: cache miss, executing 88ecee3ac619b596
      tax:build: cache miss, executing dd784154dc56be04
      cart:build: 
      cart:build: > cart@1.0.0 build
      cart:build: > echo built cart
      cart:build: 
      cart:build: built cart
      tax:build: 
      tax:build: > tax@1.0.0 build
      tax:build: > sleep 12
      tax:build: 
      Shutting down Turborepo tasks...

       Tasks:    1 successful, 2 total
      Cached:    0 cached, 2 total
        Time:    4.733s 
    expected: |2


         • Packages in scope: cart, tax
         • Running build in 2 packages

      cart:build: cache miss, executing
      tax:build: cache miss, executing
      cart:build:
        > echo built cart
        built cart
      tax:build: > sleep 12
      Shutting down Turborepo tasks...

       Tasks:    1 successful, 2 total
      Cached:    0 cached, 2 total
        Time:    4.733s 
