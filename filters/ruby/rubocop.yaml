name: rubocop
description: Removes progress and carets, counts the list of new cops, and folds a repeated offence into its places.
match:
  command: rubocop
  exclude_args: '^(?:--show-cops|--show-docs-url|-L|--list-target-files|-s|--stdin|-V|-fj)$'
variables: {RUBOCOP_OPTS: '$value'}
streams: [stdout, stderr]
lossless: true
patterns:
  place: '\S.*?:\d+:\d+'
  offence: '[CRWEFI]: .*'
  carets: '[ \t]*\^+'
  new-cop: '[\w/]+: # \(?new in \d'
  inspected: '\d+ files? inspected, '
detect:
  - 'Inspecting \d+ files?$'
  - '[^\s:]+:\d+:\d+: [CRWEF]: (?:\[\w+\] )?[A-Z]\w+/'
  - 'The following cops were added to RuboCop'
last_line: '(?&inspected)'
# Paths are relative to a project, so folding stops where its run ends.
heading: '^(?&inspected)'
pipeline:
  - action: render
  - step: count the cops that are not configured
    action: remove_block
    start: '^(?&new-cop)'
    while: ['^(?&new-cop)', '^  Enabled: true$']
    message: '[$count lines of cops to configure]'
  - step: progress, once every file is inspected
    action: replace_text
    when: finished
    lines: ['Inspecting \d+ files?', '[.CRWEFI]+', '']
  - step: the title of the offences
    action: remove_lines
    pattern: '^(?:Offenses:)?$'
    followed_by: '^(?&place): (?&offence)'
  - step: show an offence once, with its other places
    action: fold_places
    lines: ['(?P<place>(?&place)): (?P<text>(?&offence))', optional: '.*\n(?&carets)']
  - step: carets, since the place gives the column
    action: replace_text
    lines: ['((?&place): (?&offence))', '(.*)', '(?&carets)']
    replacement: "$1\n$2"
leaves_alone: [rubocop --show-cops, rubocop --format json, rubocop -a --stdin lib/cart.rb]
tests:
  - name: a repeated offence lists its places
    source: 'captured: rubocop 1.39.0'
    command: bundle exec rubocop
    exit_code: 1
    facts:
      - 'lib/cart.rb:3:5'
      - Lint/UselessAssignment
      - 'lib/cart.rb:4:17, lib/cart.rb:4:28'
      - '6 offenses detected'
    input: |
      Inspecting 1 file
      W

      Offenses:

      lib/cart.rb:1:1: C: Style/Documentation: Missing top-level documentation comment for class Cart.
      class Cart
      ^^^^^^^^^^
      lib/cart.rb:1:1: C: [Correctable] Style/FrozenStringLiteralComment: Missing frozen string literal comment.
      class Cart
      ^
      lib/cart.rb:3:5: W: Lint/UselessAssignment: Useless assignment to variable - unused.
          unused = "a"
          ^^^^^^
      lib/cart.rb:3:14: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
          unused = "a"
                   ^^^
      lib/cart.rb:4:17: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
          items.sum + "b".size + "c".size
                      ^^^
      lib/cart.rb:4:28: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
          items.sum + "b".size + "c".size
                                 ^^^

      1 file inspected, 6 offenses detected, 4 offenses autocorrectable
    expected: |
      lib/cart.rb:1:1: C: Style/Documentation: Missing top-level documentation comment for class Cart.
      class Cart
      lib/cart.rb:1:1: C: [Correctable] Style/FrozenStringLiteralComment: Missing frozen string literal comment.
      class Cart
      lib/cart.rb:3:5: W: Lint/UselessAssignment: Useless assignment to variable - unused.
          unused = "a"
      lib/cart.rb:3:14: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
          unused = "a"
        same at: lib/cart.rb:4:17, lib/cart.rb:4:28

      1 file inspected, 6 offenses detected, 4 offenses autocorrectable
  - name: the end of the notice about new cops
    source: 'captured: rubocop 1.39.0'
    command: 'rubocop 2>&1 | tail -14'
    input: |2
        Enabled: true
      Style/RedundantStringEscape: # new in 1.37
        Enabled: true
      Style/SelectByRegexp: # new in 1.22
        Enabled: true
      Style/StringChars: # new in 1.12
        Enabled: true
      Style/SwapValues: # new in 1.1
        Enabled: true
      For more information: https://docs.rubocop.org/rubocop/versioning.html
      Inspecting 1 file
      .

      1 file inspected, no offenses detected
    expected: |2
        Enabled: true
      [8 lines of cops to configure]
      For more information: https://docs.rubocop.org/rubocop/versioning.html
      1 file inspected, no offenses detected
  - name: progress shows how far a hung run got
    source: written
    command: timeout 60 rubocop
    exit_code: 124
    facts: ['..C.']
    input: |
      Inspecting 40 files
      ..C.
    unchanged: true
