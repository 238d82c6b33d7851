name: unzip
description: Lists the files that were unpacked under their folder, as ls -R does.
match:
  command: unzip
  exclude_args: '^-[a-zA-Z]*[pcz]'
variables: {UNZIP: '$value', UNZIPOPT: '$value'}
streams: [stdout, stderr]
lossless: true
verbatim: true
patterns:
  unpacked: ' +(?:creating|inflating|extracting): '
pipeline:
  - step: list what was unpacked, if nothing else was said
    action: steps
    lossy: true
    when: finished
    unless_output: '^(?!Archive: |(?&unpacked)|$)'
    pipeline:
      - {step: keep only the path, action: replace, pattern: '^(?&unpacked)(.*?) *$', replacement: $1}
      - {step: name each folder once, action: include, name: paths}
leaves_alone: [unzip -p site.zip index.html]
tests:
  - name: a directory is named once
    source: "captured: unzip 6.00"
    command: unzip ../site.zip -d out
    input: "\
      Archive:  ../site.zip\n\
      \   creating: out/services/\n\
      \   creating: out/services/payments/\n\
      \   creating: out/services/payments/src/\n\
      \   creating: out/services/payments/src/main/\n\
      \   creating: out/services/payments/src/main/handlers/\n\
      \  inflating: out/services/payments/src/main/handlers/base.py  \n\
      \   creating: out/services/payments/src/main/handlers/bank/\n\
      \  inflating: out/services/payments/src/main/handlers/bank/debit.py  \n\
      \  inflating: out/services/payments/src/main/handlers/bank/credit.py  \n\
      \   creating: out/services/payments/src/main/handlers/card/\n\
      \  inflating: out/services/payments/src/main/handlers/card/void.py  \n\
      \  inflating: out/services/payments/src/main/handlers/card/charge.py  \n\
      \ extracting: out/services/payments/src/main/handlers/card/old notes.md  \n\
      \  inflating: out/services/payments/src/main/handlers/card/refund.py  \n"
    expected: |
      Archive:  ../site.zip

      out/services/:

      out/services/payments/:

      out/services/payments/src/:

      out/services/payments/src/main/:

      out/services/payments/src/main/handlers/:
      base.py

      out/services/payments/src/main/handlers/bank/:
      debit.py
      credit.py

      out/services/payments/src/main/handlers/card/:
      void.py
      charge.py
      old notes.md
      refund.py
  - name: a listing stays as it is
    source: "captured: unzip 6.00"
    command: unzip -l ../site.zip
    input: |
      Archive:  ../site.zip
        Length      Date    Time    Name
      ---------  ---------- -----   ----
              0  2025-03-04 10:15   services/
              0  2025-03-04 10:15   services/payments/
              0  2025-03-04 10:15   services/payments/src/
              0  2025-03-04 10:15   services/payments/src/main/
              0  2025-03-04 10:15   services/payments/src/main/handlers/
             81  2025-03-04 10:15   services/payments/src/main/handlers/base.py
              0  2025-03-04 10:15   services/payments/src/main/handlers/bank/
             87  2025-03-04 10:15   services/payments/src/main/handlers/bank/debit.py
             88  2025-03-04 10:15   services/payments/src/main/handlers/bank/credit.py
              0  2025-03-04 10:15   services/payments/src/main/handlers/card/
             86  2025-03-04 10:15   services/payments/src/main/handlers/card/void.py
             88  2025-03-04 10:15   services/payments/src/main/handlers/card/charge.py
              0  2025-03-04 10:15   services/payments/src/main/handlers/card/old notes.md
             88  2025-03-04 10:15   services/payments/src/main/handlers/card/refund.py
      ---------                     -------
            518                     14 files
    unchanged: true
  - name: a missing archive
    source: "captured: unzip 6.00"
    command: unzip missing.zip
    exit_code: 9
    facts: ["cannot find or open"]
    input: |
      unzip:  cannot find or open missing.zip, missing.zip.zip or missing.zip.ZIP.
    unchanged: true
  - name: a damaged member keeps every line
    source: written
    command: unzip site.zip
    exit_code: 2
    facts: ["bad CRC"]
    input: "\
      Archive:  site.zip\n\
      \  inflating: site/assets/a.css       \n\
      \  inflating: site/assets/b.css       \n\
      \ bad CRC 0a1b2c3d  (should be 4e5f6a7b)\n"
    unchanged: true
