name: ruff-format
description: Lists the files that would be reformatted, without their previews. With --diff nothing is filtered.
match:
  command: ruff
  subcommand: format
  exclude_flags: [--diff, --stdin-filename, --output-format]
  exclude_args: '^-$'
variables: {RUFF_OUTPUT_FORMAT: '--output-format=$value'}
streams: [stdout, stderr]
lossless: true
detect: 'unformatted: File would be reformatted$'
last_line: '\d+ files? (?:would be reformatted|reformatted|already formatted|left unchanged)'
pipeline:
  - action: render
  - step: a preview comes down to the line that older versions print
    action: replace_text
    lossy: true
    lines:
      - 'unformatted: File would be reformatted'
      - ' *--> (.+?)(?::\d+:\d+)?'
      - any: '[ \d]+[|+-].*|-+| *:::.*'
      - ''
    replacement: 'Would reformat: $1'
leaves_alone: ['ruff format --diff', 'ruff format -']
tests:
  - name: files to reformat
    source: 'captured: ruff 0.17.8'
    command: ruff format --check app/c.py order.py run.py
    exit_code: 1
    facts: ['app/c.py']
    input: |
      unformatted: File would be reformatted
       --> app/c.py:2:1
        |
      1 | import sys
      2 +
      3 +
      4 | def area(w):
        -     return w*heigth
      5 +     return w * heigth
        |

      unformatted: File would be reformatted
       --> run.py:2:1
        |
      1 | import subprocess
      2 +
      3 | subprocess.call(input(), shell=True)
        |

      2 files would be reformatted, 1 file already formatted
    expected: |
      Would reformat: app/c.py
      Would reformat: run.py
      2 files would be reformatted, 1 file already formatted
  - name: a file that cannot be parsed
    source: 'captured: ruff 0.17.8'
    command: ruff format broken.py
    exit_code: 2
    facts: ['broken.py:1:7']
    input: |
      error: Failed to parse broken.py:1:7: Expected a parameter or the end of the parameter list
    unchanged: true
  - name: unfamiliar output passes through
    source: written
    command: ruff format
    exit_code: 1
    facts: ['Zeile 3']
    input: |
      Fehler: Datei nicht gefunden

        Zeile 3: a  =  1
    unchanged: true
