name: grep
description: Names each file once above its matches, as rg --heading does. Shortens only minified lines.
match:
  command: [grep, egrep, fgrep, ggrep]
  # With neither numbers nor names, whatever looks like a file's name is part of the matched text.
  require_args:
    - '^-[a-zA-Z]*[nrRHlL][a-zA-Z]*\d*$'
    - '^--(?:line-number|(?:dereference-)?recursive|with-filename|files-with.*)$'
  exclude_args: '^(?:-[a-zA-Z]*[hzZq][a-zA-Z]*|--no-filename|--null-data|--line-buffered)$'
variables: {GREP_OPTIONS: '$value'}
streams: [stdout, stderr]
lossless: true
verbatim: true
patterns:
  compiled: '(?:.*/)?__pycache__/[^/]+\.pyc'
pipeline:
  - step: count the compiled Python files that match
    action: collapse
    lossy: true
    unless_args: 'pyc'
    pattern: '^(?:grep: (?&compiled): binary file|Binary file (?&compiled)) matches$'
    message: '[$count .pyc files under __pycache__ match]'
    min: 3
  - {step: shorten minified lines, action: include, name: minified}
  - {step: name each file once, action: include, name: matches}
leaves_alone: [grep error build.log, grep -rh TODO src, grep -rlZ TODO src]
tests:
  - name: each file is named once, in full
    source: "captured: grep 3.8"
    command: grep -rn settings services
    input: |
      services/payments/src/main/handlers/base.py:4:    settings = config.load('base')
      services/payments/src/main/handlers/base.py:5:    return settings
      services/payments/src/main/handlers/bank/debit.py:4:    settings = config.load('bank/debit')
      services/payments/src/main/handlers/bank/debit.py:5:    return settings
      services/payments/src/main/handlers/bank/credit.py:4:    settings = config.load('bank/credit')
      services/payments/src/main/handlers/bank/credit.py:5:    return settings
      services/payments/src/main/handlers/card/void.py:4:    settings = config.load('card/void')
      services/payments/src/main/handlers/card/void.py:5:    return settings
      services/payments/src/main/handlers/card/charge.py:4:    settings = config.load('card/charge')
      services/payments/src/main/handlers/card/charge.py:5:    return settings
      services/payments/src/main/handlers/card/refund.py:4:    settings = config.load('card/refund')
      services/payments/src/main/handlers/card/refund.py:5:    return settings
    expected: |
      services/payments/src/main/handlers/base.py
      4:    settings = config.load('base')
      5:    return settings

      services/payments/src/main/handlers/bank/debit.py
      4:    settings = config.load('bank/debit')
      5:    return settings

      services/payments/src/main/handlers/bank/credit.py
      4:    settings = config.load('bank/credit')
      5:    return settings

      services/payments/src/main/handlers/card/void.py
      4:    settings = config.load('card/void')
      5:    return settings

      services/payments/src/main/handlers/card/charge.py
      4:    settings = config.load('card/charge')
      5:    return settings

      services/payments/src/main/handlers/card/refund.py
      4:    settings = config.load('card/refund')
      5:    return settings
  - name: context stays with its file
    source: "captured: grep 3.8"
    command: grep -rn -C1 -e import -e return services/payments/src/main/handlers/bank
    input: |
      services/payments/src/main/handlers/bank/debit.py:1:import config
      services/payments/src/main/handlers/bank/debit.py-2-
      --
      services/payments/src/main/handlers/bank/debit.py-4-    settings = config.load('bank/debit')
      services/payments/src/main/handlers/bank/debit.py:5:    return settings
      --
      services/payments/src/main/handlers/bank/credit.py:1:import config
      services/payments/src/main/handlers/bank/credit.py-2-
      --
      services/payments/src/main/handlers/bank/credit.py-4-    settings = config.load('bank/credit')
      services/payments/src/main/handlers/bank/credit.py:5:    return settings
    expected: |
      services/payments/src/main/handlers/bank/debit.py
      1:import config
      2-
      --
      4-    settings = config.load('bank/debit')
      5:    return settings

      services/payments/src/main/handlers/bank/credit.py
      1:import config
      2-
      --
      4-    settings = config.load('bank/credit')
      5:    return settings
  - name: context without numbers stays as it is
    source: "captured: grep 3.8"
    command: grep -r -A1 config.load services/payments/src/main/handlers/bank
    input: |
      services/payments/src/main/handlers/bank/debit.py:    settings = config.load('bank/debit')
      services/payments/src/main/handlers/bank/debit.py-    return settings
      --
      services/payments/src/main/handlers/bank/credit.py:    settings = config.load('bank/credit')
      services/payments/src/main/handlers/bank/credit.py-    return settings
    unchanged: true
  - name: a single match stays as it is
    source: "captured: grep 3.8"
    command: grep -rn "def total" src
    input: |
      src/billing/total.py:1:def total(cart):
    unchanged: true
  - name: on a terminal
    source: "captured: grep 3.8"
    command: grep --color=auto -rn settings services/payments/src/main/handlers/bank
    terminal: true
    input: "\
      \e[35m\e[Kservices/payments/src/main/handlers/bank/debit.py\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K4\e[m\e[K\e[36m\e[K:\e[m\e[K    \e[01;31m\e[Ksettings\e[m\e[K = config.load('bank/debit')\n\
      \e[35m\e[Kservices/payments/src/main/handlers/bank/debit.py\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K5\e[m\e[K\e[36m\e[K:\e[m\e[K    return \e[01;31m\e[Ksettings\e[m\e[K\n\
      \e[35m\e[Kservices/payments/src/main/handlers/bank/credit.py\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K4\e[m\e[K\e[36m\e[K:\e[m\e[K    \e[01;31m\e[Ksettings\e[m\e[K = config.load('bank/credit')\n\
      \e[35m\e[Kservices/payments/src/main/handlers/bank/credit.py\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K5\e[m\e[K\e[36m\e[K:\e[m\e[K    return \e[01;31m\e[Ksettings\e[m\e[K\n"
    expected: |
      services/payments/src/main/handlers/bank/debit.py
      4:    settings = config.load('bank/debit')
      5:    return settings

      services/payments/src/main/handlers/bank/credit.py
      4:    settings = config.load('bank/credit')
      5:    return settings
  - name: a name that looks like a line of context
    source: "captured: grep 3.8"
    command: grep -n error logs/app.log logs/app.log-2025-03-01
    input: |
      logs/app.log:1:2025-03-04T10:15:30 error disk
      logs/app.log:2:2025-03-04T10:15:31 error disk
      logs/app.log:3:10.0.0.1:80: error a
      logs/app.log:4:10.0.0.1:80: error b
      logs/app.log:5:http://example.com/a.html:1: error
      logs/app.log:6:http://example.com/a.html:2: error
      logs/app.log-2025-03-01:2:error one
      logs/app.log-2025-03-01:3:error two
    expected: |
      logs/app.log
      1:2025-03-04T10:15:30 error disk
      2:2025-03-04T10:15:31 error disk
      3:10.0.0.1:80: error a
      4:10.0.0.1:80: error b
      5:http://example.com/a.html:1: error
      6:http://example.com/a.html:2: error

      logs/app.log-2025-03-01
      2:error one
      3:error two
  - name: one file's numbered lines stay
    source: "captured: grep 3.8"
    command: grep -n error logs/app.log
    input: |
      1:2025-03-04T10:15:30 error disk
      2:2025-03-04T10:15:31 error disk
      3:10.0.0.1:80: error a
      4:10.0.0.1:80: error b
      5:http://example.com/a.html:1: error
      6:http://example.com/a.html:2: error
    unchanged: true
  - name: timestamps, addresses and URLs are no files
    source: "captured: grep 3.8"
    command: grep -r error logs/app.log
    input: |
      2025-03-04T10:15:30 error disk
      2025-03-04T10:15:31 error disk
      10.0.0.1:80: error a
      10.0.0.1:80: error b
      http://example.com/a.html:1: error
      http://example.com/a.html:2: error
    unchanged: true
  - name: names alone
    source: "captured: grep 3.8"
    command: grep -rl settings services
    input: |
      services/payments/src/main/handlers/base.py
      services/payments/src/main/handlers/bank/debit.py
      services/payments/src/main/handlers/bank/credit.py
      services/payments/src/main/handlers/card/void.py
      services/payments/src/main/handlers/card/charge.py
      services/payments/src/main/handlers/card/refund.py
    expected: |
      services/payments/src/main/handlers:
      base.py

      services/payments/src/main/handlers/bank:
      debit.py
      credit.py

      services/payments/src/main/handlers/card:
      void.py
      charge.py
      refund.py
  - name: counts stay as they are
    source: "captured: grep 3.8"
    command: grep -rc settings services
    input: |
      services/payments/src/main/handlers/base.py:2
      services/payments/src/main/handlers/bank/debit.py:2
      services/payments/src/main/handlers/bank/credit.py:2
      services/payments/src/main/handlers/card/void.py:2
      services/payments/src/main/handlers/card/charge.py:2
      services/payments/src/main/handlers/card/old notes.md:0
      services/payments/src/main/handlers/card/refund.py:2
    unchanged: true
  - name: a missing file
    source: "captured: grep 3.8"
    command: grep -n a src/dos.py missing.py
    exit_code: 2
    facts: ["missing.py: No such file or directory"]
    input: "\
      src/dos.py:1:a = 1 \r\n\
      src/dos.py:2:\tb = a\r\n\
      grep: missing.py: No such file or directory\n"
    unchanged: true
  - name: each binary file keeps its line
    source: "captured: grep 3.8"
    command: grep -r total obj
    input: |
      grep: obj/a.o: binary file matches
      grep: obj/b.o: binary file matches
    unchanged: true
  - name: names with spaces, and with no extension
    source: "captured: grep 3.8"
    command: grep -rn settings Makefile services notes
    input: |
      Makefile:1:settings:
      Makefile:2:	echo settings
      services/payments/handlers/base.py:4:    settings = config.load('base')
      services/payments/handlers/base.py:5:    return settings
      services/payments/handlers/bank/debit.py:4:    settings = config.load('bank/debit')
      services/payments/handlers/bank/debit.py:5:    return settings
      services/payments/handlers/bank/credit.py:4:    settings = config.load('bank/credit')
      services/payments/handlers/bank/credit.py:5:    return settings
      services/payments/handlers/card/void.py:4:    settings = config.load('card/void')
      services/payments/handlers/card/void.py:5:    return settings
      services/payments/handlers/card/charge.py:4:    settings = config.load('card/charge')
      services/payments/handlers/card/charge.py:5:    return settings
      services/payments/handlers/card/old notes.md:1:settings are old
      services/payments/handlers/card/refund.py:4:    settings = config.load('card/refund')
      services/payments/handlers/card/refund.py:5:    return settings
      notes/a b:1:see settings
      notes/2024:1:see settings
      notes/Dec 20 notes:1:see settings
      notes/01 intro.md:1:see settings
      notes/x: y:1:see settings
    expected: |
      Makefile
      1:settings:
      2:	echo settings

      services/payments/handlers/base.py
      4:    settings = config.load('base')
      5:    return settings

      services/payments/handlers/bank/debit.py
      4:    settings = config.load('bank/debit')
      5:    return settings

      services/payments/handlers/bank/credit.py
      4:    settings = config.load('bank/credit')
      5:    return settings

      services/payments/handlers/card/void.py
      4:    settings = config.load('card/void')
      5:    return settings

      services/payments/handlers/card/charge.py
      4:    settings = config.load('card/charge')
      5:    return settings

      services/payments/handlers/card/old notes.md
      1:settings are old

      services/payments/handlers/card/refund.py
      4:    settings = config.load('card/refund')
      5:    return settings

      notes/a b
      1:see settings

      notes/2024
      1:see settings

      notes/Dec 20 notes
      1:see settings

      notes/01 intro.md
      1:see settings

      notes/x: y:1:see settings
  - name: a search in one file is not regrouped, even with -r
    source: "captured: grep 3.8"
    command: grep -r error build.out
    input: |
      src/billing/rates.py:3: error: bad rate
      src/billing/rates.py:8: error: bad rate
      src/billing/rates.py:9: error: bad rate
      src/billing/rates.py:14: error: bad rate
    unchanged: true
  - name: a numbered search in one file is not regrouped
    source: "captured: grep 3.8"
    command: grep -n error build.out
    input: |
      1:src/billing/rates.py:3: error: bad rate
      2:src/billing/rates.py:8: error: bad rate
      3:src/billing/rates.py:9: error: bad rate
      4:src/billing/rates.py:14: error: bad rate
    unchanged: true
  - name: forced colours stay
    source: "captured: grep 3.8"
    command: grep --color=always -rn import services/payments/handlers/bank
    input: "\
      \e[35m\e[Kservices/payments/handlers/bank/debit.py\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K1\e[m\e[K\e[36m\e[K:\e[m\e[K\e[01;31m\e[Kimport\e[m\e[K config\n\
      \e[35m\e[Kservices/payments/handlers/bank/credit.py\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K1\e[m\e[K\e[36m\e[K:\e[m\e[K\e[01;31m\e[Kimport\e[m\e[K config\n"
    unchanged: true
  - name: compiled Python files are counted
    source: written
    command: grep -r total shop
    input: |
      grep: shop/__pycache__/cart.cpython-312.pyc: binary file matches
      grep: shop/__pycache__/rates.cpython-312.pyc: binary file matches
      grep: shop/__pycache__/tax.cpython-312.pyc: binary file matches
      shop/cart.py:total = 0
    expected: |
      [3 .pyc files under __pycache__ match]
      shop/cart.py:total = 0
  - name: a time in a name is no line number
    source: "captured: grep 3.8"
    command: grep -rn . services/payments/logs
    input: |
      services/payments/logs/app-2025-03-04.log:1:start
      services/payments/logs/app-2025-03-04.log:2:10:15:30 retry
      services/payments/logs/app-2025-03-04.log:3:disk full
      services/payments/logs/service.log:1:10:15:29 start
      services/payments/logs/service.log:2:disk low
      services/payments/logs/service.log:3:disk full
      services/payments/logs/service.log:4:10:15:31 stop
      services/payments/logs/service.log:5:10:15:32 gone
      services/payments/logs/run 10:15:30.log:1:disk ok
      services/payments/logs/run 10:15:30.log:2:disk full
    expected: |
      services/payments/logs/app-2025-03-04.log
      1:start
      2:10:15:30 retry
      3:disk full

      services/payments/logs/service.log
      1:10:15:29 start
      2:disk low
      3:disk full
      4:10:15:31 stop
      5:10:15:32 gone

      services/payments/logs/run 10:15:30.log:1:disk ok
      services/payments/logs/run 10:15:30.log:2:disk full
  - name: a time in a line of context is no line number
    source: "captured: grep 3.8"
    command: grep -n -C2 "disk full" services/payments/logs/service.log services/payments/logs/app* | head -n 8
    input: |
      services/payments/logs/service.log-1-10:15:29 start
      services/payments/logs/service.log-2-disk low
      services/payments/logs/service.log:3:disk full
      services/payments/logs/service.log-4-10:15:31 stop
      services/payments/logs/service.log-5-10:15:32 gone
      --
      services/payments/logs/app-2025-03-04.log-1-start
      services/payments/logs/app-2025-03-04.log-2-10:15:30 retry
    expected: |
      services/payments/logs/service.log
      1-10:15:29 start
      2-disk low
      3:disk full
      4-10:15:31 stop
      5-10:15:32 gone

      --
      services/payments/logs/app-2025-03-04.log-1-start
      services/payments/logs/app-2025-03-04.log-2-10:15:30 retry
  - name: CR, tabs and trailing spaces stay
    source: "captured: grep 3.8"
    command: grep -rn a services
    input: "\
      services/payments/handlers/dos.py:1:a = 1 \r\n\
      services/payments/handlers/dos.py:2:\tb = a\r\n\
      services/payments/handlers/dos.py:3:c = a\r\n"
    expected: "\
      services/payments/handlers/dos.py\n\
      1:a = 1 \r\n\
      2:\tb = a\r\n\
      3:c = a\r\n"
  - name: a minified line keeps its match
    source: written
    command: grep -rn API_URL dist
    input: "dist/app.js:1:var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};fetch(API_URL);var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};"
    expected: "dist/app.js:1:var a=function(e){return e+1};var a=function(e){return e+1}; […] function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};fetch(API_URL);var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1};var a=function(e){return e+1 […]"
