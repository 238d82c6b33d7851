name: tar
description: Lists names under their folder, and states an owner or a date that all rows of a long listing share once.
match:
  command: [tar, gtar]
  require_args: '^(?:-?[a-zA-Z]{0,4}[tv][a-zA-Z]{0,4}|--list|--verbose)$'
  exclude_args: '^(?:-?[a-zA-Z]{0,5}O[a-zA-Z]{0,5}|--to-stdout|--to-command.*|-)$'
variables: {TAR_OPTIONS: '$value'}
streams: [stdout, stderr]
lossless: true
verbatim: true
patterns:
  mode: '[-dlhcbp](?:[-r][-w][-xsStT]){3}'
  date: '\d{4}-\d\d-\d\d \d\d:\d\d'
  # With no date before it, a name such as `2024` could be read as another column.
  shared_date: '(?:(?P<date> (?&date))(?= [^\s\d]\S*$)| (?&date) )'
pipeline:
  - step: state an owner or a date that all rows share once
    action: drop_columns
    lossy: true
    rows: '^(?&mode) '
    pattern: '^(?&mode)(?P<owner> \S+/\S+) +\d+(?&shared_date)'
    columns: [owner, date]
  - step: remove the padding before the size
    action: replace
    pattern: '^((?&mode)(?: \S+/\S+)?) +(\d+ )'
    replacement: '$1 $2'
  - step: shorten the long listing of bsdtar, which is tar on a Mac
    action: include
    name: long-rows
    when_output: '^(?&mode)  \d+ '
  - step: name each folder once
    action: include
    name: paths
    # Long rows, bsdtar's rows of `x NAME`, and a run that ended with an error.
    unless_output: ['^(?&mode) ', '^[ax] ', '^\w*tar: E']
leaves_alone: [tar -xOvf site.tar index.html, tar xzf site.tgz]
tests:
  - name: a directory is named once
    source: "captured: tar 1.34"
    command: tar tf ../site.tar
    input: |
      services/
      services/payments/
      services/payments/src/
      services/payments/src/main/
      services/payments/src/main/handlers/
      services/payments/src/main/handlers/base.py
      services/payments/src/main/handlers/bank/
      services/payments/src/main/handlers/bank/debit.py
      services/payments/src/main/handlers/bank/credit.py
      services/payments/src/main/handlers/card/
      services/payments/src/main/handlers/card/void.py
      services/payments/src/main/handlers/card/charge.py
      services/payments/src/main/handlers/card/old notes.md
      services/payments/src/main/handlers/card/refund.py
    expected: |
      services/:

      services/payments/:

      services/payments/src/:

      services/payments/src/main/:

      services/payments/src/main/handlers/:
      base.py

      services/payments/src/main/handlers/bank/:
      debit.py
      credit.py

      services/payments/src/main/handlers/card/:
      void.py
      charge.py
      old notes.md
      refund.py
  - name: a long listing
    source: "captured: tar 1.34"
    command: tar tvf ../site.tar
    input: |
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/payments/
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/payments/src/
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/payments/src/main/
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/payments/src/main/handlers/
      -rw-r--r-- dev/dev        81 2025-03-04 10:15 services/payments/src/main/handlers/base.py
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/payments/src/main/handlers/bank/
      -rw-r--r-- dev/dev        87 2025-03-04 10:15 services/payments/src/main/handlers/bank/debit.py
      -rw-r--r-- dev/dev        88 2025-03-04 10:15 services/payments/src/main/handlers/bank/credit.py
      drwxr-xr-x dev/dev         0 2025-03-04 10:15 services/payments/src/main/handlers/card/
      -rw-r--r-- dev/dev        86 2025-03-04 10:15 services/payments/src/main/handlers/card/void.py
      -rw-r--r-- dev/dev        88 2025-03-04 10:15 services/payments/src/main/handlers/card/charge.py
      -rw-r--r-- dev/dev         0 2025-03-04 10:15 services/payments/src/main/handlers/card/old notes.md
      -rw-r--r-- dev/dev        88 2025-03-04 10:15 services/payments/src/main/handlers/card/refund.py
    expected: |
      [in every row: dev/dev]
      drwxr-xr-x 0 2025-03-04 10:15 services/
      drwxr-xr-x 0 2025-03-04 10:15 services/payments/
      drwxr-xr-x 0 2025-03-04 10:15 services/payments/src/
      drwxr-xr-x 0 2025-03-04 10:15 services/payments/src/main/
      drwxr-xr-x 0 2025-03-04 10:15 services/payments/src/main/handlers/
      -rw-r--r-- 81 2025-03-04 10:15 services/payments/src/main/handlers/base.py
      drwxr-xr-x 0 2025-03-04 10:15 services/payments/src/main/handlers/bank/
      -rw-r--r-- 87 2025-03-04 10:15 services/payments/src/main/handlers/bank/debit.py
      -rw-r--r-- 88 2025-03-04 10:15 services/payments/src/main/handlers/bank/credit.py
      drwxr-xr-x 0 2025-03-04 10:15 services/payments/src/main/handlers/card/
      -rw-r--r-- 86 2025-03-04 10:15 services/payments/src/main/handlers/card/void.py
      -rw-r--r-- 88 2025-03-04 10:15 services/payments/src/main/handlers/card/charge.py
      -rw-r--r-- 0 2025-03-04 10:15 services/payments/src/main/handlers/card/old notes.md
      -rw-r--r-- 88 2025-03-04 10:15 services/payments/src/main/handlers/card/refund.py
  - name: a damaged archive
    source: "captured: tar 1.34"
    command: tar xvf new.py
    exit_code: 2
    facts: ["does not look like a tar archive"]
    input: |
      tar: This does not look like a tar archive
      tar: Exiting with failure status due to previous errors
    unchanged: true
  - name: on a Mac, the letter before each path stays
    source: "captured: bsdtar 3.6.2"
    command: tar -cvf ../site.tar services
    input: |
      a services
      a services/payments
      a services/payments/handlers
      a services/payments/handlers/base.py
      a services/payments/handlers/bank
      a services/payments/handlers/card
      a services/payments/handlers/card/void.py
      a services/payments/handlers/card/charge.py
      a services/payments/handlers/card/old notes.md
      a services/payments/handlers/card/refund.py
      a services/payments/handlers/bank/debit.py
      a services/payments/handlers/bank/credit.py
    unchanged: true
