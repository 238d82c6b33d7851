name: go-build
description: Counts module downloads, and folds a message that the compiler or vet repeats in one file into its places.
match:
  command: go
  subcommand: [build, vet, install]
  exclude_args: '^-(?:[xn]$|gcflags)'
  # From -x, set with `go env -w`.
  exclude_output: '^WORK=/'
variables: {GOFLAGS: '$value'}
streams: [stdout, stderr]
patterns:
  file: '[^\s:][^\n:]*\.go'
detect: 'go: downloading \S+ v\d'
pipeline:
  - action: include
    name: go-mod
  - step: vet's second heading for a package
    action: remove_lines
    pattern: '^# \[\S+\]$'
    preceded_by: '^# \S+$'
  # A message that goes on over indented lines may differ there.
  - step: a one-line message that repeats in one file
    action: fold_places
    heading: '^(?!(?&file):\d+:\d+: |\t)'
    lines: ['(?P<place>(?P<text>(?&file)):\d+:\d+): (?P<text2>.+)']
    not_followed_by: '^\t'
leaves_alone: [go build -x ., go build -gcflags=-m ., go list ./..., go env, go doc fmt]
tests:
  - name: downloads before a failure of another kind
    source: 'captured: go 1.26.3'
    command: go build ./...
    exit_code: 1
    facts: ['error obtaining VCS status', '-buildvcs=false']
    input: |
      go: downloading example.com/middle v1.2.0
      go: downloading example.com/left v1.2.0
      go: downloading example.com/right v1.2.0
      error obtaining VCS status: exit status 128
      	Use -buildvcs=false to disable VCS stamping.
    expected: |
      go: downloading example.com/middle v1.2.0
      [2 more downloads]
      error obtaining VCS status: exit status 128
      	Use -buildvcs=false to disable VCS stamping.
  - name: a repeated error keeps every place
    source: 'captured: go 1.26.3'
    command: go build ./...
    exit_code: 1
    facts: ['"os" imported and not used', 'undefined: vat', 'tax/tax.go:5:23', 'tax/tax.go:6:23']
    input: |
      # example.com/shop/tax
      tax/tax.go:2:8: "os" imported and not used
      tax/tax.go:3:26: cannot use "19" (untyped string constant) as int value in return statement
      tax/tax.go:4:23: undefined: vat
      tax/tax.go:5:23: undefined: vat
      tax/tax.go:6:23: undefined: vat
    expected: |
      # example.com/shop/tax
      tax/tax.go:2:8: "os" imported and not used
      tax/tax.go:3:26: cannot use "19" (untyped string constant) as int value in return statement
      tax/tax.go:4:23: undefined: vat
        same at: tax/tax.go:5:23, tax/tax.go:6:23
  - name: on a terminal
    source: 'captured: go 1.26.3'
    command: go build ./...
    exit_code: 1
    terminal: true
    facts: ['tax/tax.go:3:26', 'cannot use "19"']
    input: |
      # example.com/shop/tax
      tax/tax.go:2:8: "os" imported and not used
      tax/tax.go:3:26: cannot use "19" (untyped string constant) as int value in return statement
      tax/tax.go:4:23: undefined: vat
      tax/tax.go:5:23: undefined: vat
      tax/tax.go:6:23: undefined: vat
    expected: |
      # example.com/shop/tax
      tax/tax.go:2:8: "os" imported and not used
      tax/tax.go:3:26: cannot use "19" (untyped string constant) as int value in return statement
      tax/tax.go:4:23: undefined: vat
        same at: tax/tax.go:5:23, tax/tax.go:6:23
  - name: vet
    source: 'captured: go 1.26.3'
    command: go vet ./...
    exit_code: 1
    facts: ['wrong type string', 'tax/tax.go:5:14']
    input: |
      tax/tax.go:4:14: fmt.Printf format %d has arg "19" of wrong type string
      tax/tax.go:5:14: fmt.Printf format %d has arg "19" of wrong type string
    expected: |
      tax/tax.go:4:14: fmt.Printf format %d has arg "19" of wrong type string
        same at: tax/tax.go:5:14
  - name: a missing directory
    source: 'captured: go 1.26.3'
    command: go build ./nope
    exit_code: 1
    facts: ['directory not found']
    input: |
      stat /home/dev/project/nope: directory not found
    unchanged: true
  - name: the version that @latest chose stays
    source: written
    command: go install example.com/lint/cmd/lint@latest
    facts: ['example.com/lint v1.8.0']
    input: |
      go: downloading example.com/lint v1.8.0
      go: downloading example.com/left v1.2.0
      go: downloading example.com/right v0.4.1
      go: downloading example.com/middle v1.0.3
    expected: |
      go: downloading example.com/lint v1.8.0
      [3 more downloads]
  - name: a message is not folded into another file or package
    source: written
    command: go build ./...
    exit_code: 1
    facts: ['tax/rate.go:3:9: undefined: vat', 'cart/cart.go:5:2: undefined: vat']
    input: |
      # example.com/shop/tax
      tax/tax.go:4:23: undefined: vat
      tax/rate.go:3:9: undefined: vat
      # example.com/shop/cart
      cart/cart.go:5:2: undefined: vat
    expected: |
      # example.com/shop/tax
      tax/tax.go:4:23: undefined: vat
      tax/rate.go:3:9: undefined: vat
      # example.com/shop/cart
      cart/cart.go:5:2: undefined: vat
