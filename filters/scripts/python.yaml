name: python
description: Gives a Python program the filter of whatever it ran, and otherwise the lossless clean-up.
match:
  command: [python, pypy]
  # With options alone, it is the interactive interpreter.
  require_args: '^[^-]|^-$|^-[cm].'
  exclude_args: '^(?:-[bBdEIOqsSuv]*i[bBdEIOqsSuvcm]*|i?pdb|--pdb|code|asyncio|IPython|pydoc|json\.tool|base64)$'
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: include
    name: any-program
leaves_alone: ['python', 'python3 -u', 'python -i fit.py', 'python -m pdb fit.py', 'python -m json.tool parts.json', 'python --version']
tests:
  - name: progress and repeats
    source: 'captured: Python 3.11.7'
    command: python copy_files.py
    input: "\r\u001b[32mcopy\u001b[0m 0%\r\u001b[32mcopy\u001b[0m 25%\r\u001b[32mcopy\u001b[0m 50%\r\u001b[32mcopy\u001b[0m 75%\r\u001b[32mcopy\u001b[0m 100%\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      wrote out/parts.db\n"
    expected: |
      copy 100%
      slow disk, retrying (x5)
      wrote out/parts.db
  - name: progress on a terminal
    source: 'captured: Python 3.11.7'
    command: python copy_files.py
    terminal: true
    input: "\r\u001b[32mcopy\u001b[0m 0%\r\u001b[32mcopy\u001b[0m 25%\r\u001b[32mcopy\u001b[0m 50%\r\u001b[32mcopy\u001b[0m 75%\r\u001b[32mcopy\u001b[0m 100%\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      slow disk, retrying\n\
      wrote out/parts.db\n"
    expected: |
      copy 100%
      slow disk, retrying (x5)
      wrote out/parts.db
  - name: warnings are folded and the traceback stays whole
    source: 'captured: Python 3.11.7'
    command: python fit.py
    exit_code: 1
    facts: ['matrix is singular', 'fit.py:7', 'fit.py:8', 'loss 0.5', 'ZeroDivisionError']
    input: |
      /home/dev/project/fit.py:5: RuntimeWarning: matrix is singular
        step()
      loss 0.5
      /home/dev/project/fit.py:7: RuntimeWarning: matrix is singular
        step()
      /home/dev/project/fit.py:8: RuntimeWarning: matrix is singular
        step()
      Traceback (most recent call last):
        File "/home/dev/project/fit.py", line 9, in <module>
          print(1 / 0)
                ~~^~~
      ZeroDivisionError: division by zero
    expected: |
      /home/dev/project/fit.py:5: RuntimeWarning: matrix is singular
        step()
      loss 0.5
      /home/dev/project/fit.py:7: RuntimeWarning: matrix is singular
        step()
        1 more at: fit.py:8
      Traceback (most recent call last):
        File "/home/dev/project/fit.py", line 9, in <module>
          print(1 / 0)
                ~~^~~
      ZeroDivisionError: division by zero
  - name: a test runner inside gets its own filter
    source: 'captured: Python 3.11.7'
    command: python test_sums.py -v
    input: |
      test_add (__main__.Sums.test_add) ... ok
      test_doc (__main__.Sums.test_doc)
      Zero changes nothing. ... ok
      test_store (__main__.Sums.test_store) ... skipped 'needs a database'

      ----------------------------------------------------------------------
      Ran 3 tests in 0.000s

      OK (skipped=1)
    expected: |
      test_store (__main__.Sums.test_store) ... skipped 'needs a database'
      Ran 3 tests in 0.000s
      OK (skipped=1)
  - name: other output passes through
    source: 'captured: Python 3.11.7'
    command: 'python -c ''print("a\n\n  b\n=====")'''
    input: |
      a

        b
      =====
    unchanged: true
