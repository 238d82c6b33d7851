name: cleanup
description: Removes escapes and overdrawn progress, and counts repeated lines. A typed command with no filter gets this, as does a known tool in a block.
fragment: true
lossless: true
streams: [stdout, stderr]
pipeline:
  - step: escapes and overdrawn progress
    action: render
  - step: count repeated lines
    action: fold_repeats
tests:
  - name: a progress bar keeps its last state and a repeated warning is counted
    source: written
    input: "\r\e[32mcopy\e[0m 10%\r\e[32mcopy\e[0m 100%\nslow disk, retrying\nslow disk, retrying\nslow disk, retrying\ndone\n"
    expected: |
      copy 100%
      slow disk, retrying (x3)
      done
  - name: an error that a progress bar drew over is kept
    source: written
    exit_code: 1
    input: "error: block 7 is bad\r\e[Kcopy 100%\n"
    facts: ["error: block 7 is bad", "copy 100%"]
