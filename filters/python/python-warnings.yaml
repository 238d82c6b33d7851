name: python-warnings
description: Shows each of a run of Python warnings once for a file, with its places, and counts repeated lines.
fragment: true
lossless: true
streams: [stdout, stderr]
patterns:
  warning: '\S+\.py:\d+: \w*Warning: '
  # A test runner's dots may come before the file. Other places are in the same file, so they go without its folder.
  place: '(?:\.*(?=/))?(?P<text>\S*/|)\.*(?P<place>(?P<text3>[^\s/]+\.py):\d+)'
  # NumPy's and setuptools' deprecations have a second line.
  second-line: '(?:Deprecated in|Implementing implicit) .*'
  call: '  \S.*'
pipeline:
  - step: the advice on tracemalloc
    action: remove_lines
    lossy: true
    pattern: '^\w+Warning: Enable tracemalloc to get the object allocation traceback$'
  - step: within a run of warnings, since among a program's own lines their position shows the cause
    action: section
    start: '^(?&warning)'
    while: '^(?:(?&warning)|(?&call)|(?&second-line))'
    pipeline:
      - step: unclosed sockets, which differ only in descriptors and ports
        action: fold_places
        lossy: true
        lines:
          - '(?&place): (?P<text2>ResourceWarning: unclosed <(?:socket\.socket|ssl\.SSLSocket)) .*'
          - '(?&call)'
        message: '  $count more at: $places'
      - step: show a warning once for each file
        action: fold_places
        lossy: true
        lines:
          - '(?&place): (?P<text2>\w*Warning: (?!unclosed <s[os]).*(?:\n(?&second-line))?)'
          - '(?&call)'
        not_followed_by: '^  '
        message: '  $count more at: $places'
      - step: show a deprecation that several files meet once
        action: fold_places
        lossy: true
        lines: ['(?P<place>\S+\.py:\d+): (?P<text>\w*DeprecationWarning: .*)', '(?&call)']
        not_followed_by: '^  '
        message: '  $count more at: $places'
  - step: the frames of Python's import machinery, which have no source to read
    action: remove_lines
    lossy: true
    pattern: '^ +File "<frozen importlib\._bootstrap\w*>", line \d+, in \w+$'
    followed_by: '^ +File "(?!<frozen )'
  - action: fold_repeats
tests:
  - name: a run is folded
    source: written
    input: |
      lib/fit.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
      lib/fit.py:9: DeprecationWarning: tol goes away
        solve(tol=2)
      done
    expected: |
      lib/fit.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
        1 more at: fit.py:9
      done
  - name: warnings between other lines stay where they are
    source: written
    input: |
      before:
      lib/fit.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
      after:
      lib/fit.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
    unchanged: true
  - name: unclosed sockets
    source: written
    input: |
      api.py:4: ResourceWarning: unclosed <socket.socket fd=4, family=2>
        get(url)
      ResourceWarning: Enable tracemalloc to get the object allocation traceback
      api.py:5: ResourceWarning: unclosed <socket.socket fd=5, family=2>
        get(url)
      ResourceWarning: Enable tracemalloc to get the object allocation traceback
      api.py:6: ResourceWarning: unclosed <socket.socket fd=6, family=2>
        get(url)
      ResourceWarning: Enable tracemalloc to get the object allocation traceback
    expected: |
      api.py:4: ResourceWarning: unclosed <socket.socket fd=4, family=2>
        get(url)
        2 more at: api.py:5, api.py:6
  - name: one deprecation in several files
    source: written
    input: |
      lib/fit.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
      lib/plot.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
      lib/io.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
      lib/io.py:9: DeprecationWarning: eps goes away
        solve(eps=1)
    expected: |
      lib/fit.py:3: DeprecationWarning: tol goes away
        solve(tol=1)
        2 more at: lib/plot.py:3, lib/io.py:3
      lib/io.py:9: DeprecationWarning: eps goes away
        solve(eps=1)
