name: go-mod
description: Counts module downloads after the first, and removes the searches that led to one. Added, upgraded and missing modules stay.
match:
  command: go
  subcommand: [mod tidy, mod download, mod vendor, get]
  exclude_args: '^-(?:x|v|diff)$'
variables: {GOFLAGS: '$value'}
streams: [stdout, stderr]
pipeline:
  - action: render
  - step: searches that found their module
    action: remove_lines
    pattern: '^go: finding module for package \S+$'
    followed_by: '^go: (?:downloading|found) '
  - step: count downloads, but for the first, which says what @latest chose
    action: collapse
    pattern: '^go: downloading \S+ v\d\S*$'
    keep_first: 1
    message: '[$count more downloads]'
leaves_alone: [go mod graph, go mod why example.com/left, go mod tidy -diff]
tests:
  - name: what was added stays
    source: 'captured: go 1.26.3'
    command: go mod tidy
    input: |
      go: finding module for package example.com/middle
      go: finding module for package example.com/left
      go: downloading example.com/middle v1.2.0
      go: downloading example.com/left v1.2.0
      go: finding module for package example.com/right
      go: downloading example.com/right v1.2.0
      go: found example.com/left in example.com/left v1.2.0
      go: found example.com/middle in example.com/middle v1.2.0
      go: found example.com/right in example.com/right v1.2.0
    expected: |
      go: downloading example.com/middle v1.2.0
      [2 more downloads]
      go: found example.com/left in example.com/left v1.2.0
      go: found example.com/middle in example.com/middle v1.2.0
      go: found example.com/right in example.com/right v1.2.0
  - name: a single download is named
    source: 'captured: go 1.26.3'
    command: go get example.com/outer
    input: |
      go: downloading example.com/outer v1.2.0
      go: added example.com/outer v1.2.0
    unchanged: true
  - name: a missing module
    source: 'captured: go 1.26.3'
    command: go mod tidy
    exit_code: 1
    facts: ['example.com/shop imports', 'cannot find module providing package example.com/gone']
    input: |
      go: downloading example.com/left v1.2.0
      go: downloading example.com/middle v1.2.0
      go: downloading example.com/right v1.2.0
      go: finding module for package example.com/gone
      go: example.com/shop imports
      	example.com/gone: cannot find module providing package example.com/gone: module example.com/gone: reading file:///home/dev/proxy/example.com/gone/@v/list: no such file or directory
    expected: |
      go: downloading example.com/left v1.2.0
      [2 more downloads]
      go: finding module for package example.com/gone
      go: example.com/shop imports
      	example.com/gone: cannot find module providing package example.com/gone: module example.com/gone: reading file:///home/dev/proxy/example.com/gone/@v/list: no such file or directory
