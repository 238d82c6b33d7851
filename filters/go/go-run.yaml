name: go-run
description: Counts module downloads. The program's output gets the filter of the tool that it looks like, or the clean-up.
match:
  command: go
  subcommand: [run, generate]
  exclude_args: '^-[xn]$'
  # From -x, set with `go env -w`.
  exclude_output: '^WORK=/'
variables: {GOFLAGS: '$value'}
streams: [stdout, stderr]
pipeline:
  - action: render
  - step: downloads, before the program starts
    action: header
    while: '^go: '
    pipeline:
      - action: include
        name: go-mod
  - step: the program's output
    action: by_shape
    except: go-build
    otherwise:
      - action: fold_repeats
tests:
  - name: output that looks like the compiler's stays
    source: 'captured: go 1.26.3'
    command: go run .
    input: |
      go: downloading example.com/middle v1.2.0
      go: downloading example.com/left v1.2.0
      go: downloading example.com/right v1.2.0
      a.go:1:1: same
      b.go:2:1: same
      ready
    expected: |
      go: downloading example.com/middle v1.2.0
      [2 more downloads]
      a.go:1:1: same
      b.go:2:1: same
      ready
  - name: a panic on a terminal
    source: 'captured: go 1.26.3'
    command: go run . x
    exit_code: 1
    terminal: true
    facts: ['panic: no such shelf', 'main.go:3', 'exit status 2']
    input: |
      go: downloading example.com/middle v1.2.0
      go: downloading example.com/left v1.2.0
      go: downloading example.com/right v1.2.0
      a.go:1:1: same
      b.go:2:1: same
      ready
      panic: no such shelf

      goroutine 1 [running]:
      main.main()
      	/home/dev/project/main.go:3 +0x69
      exit status 2
    expected: |
      go: downloading example.com/middle v1.2.0
      [2 more downloads]
      a.go:1:1: same
      b.go:2:1: same
      ready
      panic: no such shelf

      goroutine 1 [running]:
      main.main()
      	/home/dev/project/main.go:3 +0x69
      exit status 2
