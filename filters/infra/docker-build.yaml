name: docker-build
description: Removes transfers, layer hashes and the time before each line of a log. Each step, its end and what it printed stay.
match:
  command: docker
  subcommand: [build, buildx build, buildx bake, image build, builder build]
  exclude_args: '^(?:--progress=)?rawjson$|^--print$|(?:^|dest=)-$'
variables: {BUILDKIT_PROGRESS: '--progress=$value'}
streams: [stdout, stderr]
patterns:
  step: '#\d+'
  title: '(?&step) \[[^\]]+\] \S'
  logged: '(?&step) \d+\.\d{1,3}(?: |$)'
  transfer:
    - 'transferring (?:dockerfile|context): '
    - '(?:extracting |resolve \S+@)?sha256:[0-9a-f]+\b'
    - 'exporting (?:layers|(?:attestation )?manifest|config)\b(?! list)'
  # A large context is a finding: something is missing from .dockerignore.
  large-context: 'transferring context: [\d.]+[MG]B '
  hash: '[0-9a-f]{12}'
detect:
  - '(?&step) building with "'
  - '(?&title)'
  - '(?&step) (?:DONE \d+\.\ds|CACHED)$'
  - '(?&logged)'
  - '(?&step) (?:(?&transfer)|exporting to |naming to |writing image )'
pipeline:
  - action: render
  - step: blank lines between steps
    action: remove_lines
    pattern: '^$'
    followed_by: '^(?&step) '
  - step: of a step's transfers, the last says how far it is
    action: collapse
    pattern: '^(?P<key>(?&step)) (?&transfer)'
    keep_last: 1
    min: 1
    message: ''
  - step: a transfer that ended
    action: remove_lines
    pattern: '^(?&step) (?&transfer).* done$'
    unless: '(?&large-context)'
  - step: an internal step that ended at once
    action: replace_text
    lines: ['((?&step)) \[(?:internal|auth)\] .*', '\1 DONE 0\.[01]s']
  # BuildKit repeats a step's title whenever it returns to that step.
  - step: a log goes under the number of its step
    action: group_under
    pattern: '^(?=(?&logged))(?P<key>\S+) \S+ ?(?P<item>.*)'
  - step: that number, where the step's title is right above it
    action: replace_text
    lines: ['(((?&step)) \[.*)', '\2:']
    replacement: '$1'
  - step: on a terminal, the routine rows of a build that finished
    action: remove_lines
    when_output: '^\[\+\] Building .* FINISHED'
    pattern:
      - '^ => \[internal\] load (?:build definition from |\.dockerignore|build context)'
      - '^ => => (?&transfer)'
    unless: '(?&large-context)'
  - step: on a terminal, the padding before each time
    action: replace
    pattern: '^( => .*\S)  +(\d+\.\ds)$'
    replacement: '$1 $2'
  - step: the classic builder's containers, and the layers that it went on from
    action: steps
    pipeline:
      - action: remove_lines
        pattern: ['^ ---> Running in (?&hash)$', '^(?: ---> Removed|Removing) intermediate container (?&hash)$']
        followed_by: '^'
      - action: remove_lines
        pattern: '^ ---> (?&hash)$'
        followed_by: '^(?:Step \d+/\d+ : |Successfully built )'
  - step: packages that a step installs
    action: section
    start: ['^(?&step) \[[^\]]+\] RUN ', '^(?&step):$', '^Step \d+/\d+ : RUN ']
    until: ['^(?&step)[ :]', '^Step \d+/\d+ : ']
    pipeline:
      - action: include
        name: apt
  - action: include
    name: docker-pull
tests:
  - name: a build
    source: docs
    command: docker build -t web .
    input: |
      #1 [internal] load build definition from Dockerfile
      #1 transferring dockerfile: 120B done
      #1 DONE 0.0s

      #2 [1/3] FROM registry.example/base:1@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      #2 sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef 3.40MB / 3.40MB 0.3s done
      #2 extracting sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef 0.1s done
      #2 DONE 0.5s

      #3 [2/3] COPY . /app
      #3 CACHED

      #4 [3/3] RUN ./setup.sh
      #4 0.210 reading the settings
      #4 0.900 warning: no locale set
      #4 DONE 1.0s

      #5 exporting to image
      #5 exporting layers 0.1s done
      #5 writing image sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef done
      #5 naming to registry.example/web done
      #5 DONE 0.1s
    expected: |
      #2 [1/3] FROM registry.example/base:1@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      #2 DONE 0.5s
      #3 [2/3] COPY . /app
      #3 CACHED
      #4 [3/3] RUN ./setup.sh
      reading the settings
      warning: no locale set
      #4 DONE 1.0s
      #5 exporting to image
      #5 writing image sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef done
      #5 naming to registry.example/web done
      #5 DONE 0.1s
  - name: a step that fails
    source: docs
    command: docker buildx build .
    exit_code: 1
    facts: ["RUN ./setup.sh", "Unable to locate package libfoo", "exit code: 100", "Dockerfile:3"]
    input: |
      #1 [internal] load build definition from Dockerfile
      #1 transferring dockerfile: 120B done
      #1 DONE 0.0s

      #2 [1/3] FROM registry.example/base:1@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      #2 sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef 3.40MB / 3.40MB 0.3s done
      #2 extracting sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef 0.1s done
      #2 DONE 0.5s

      #3 [2/3] COPY . /app
      #3 CACHED

      #4 [3/3] RUN ./setup.sh
      #4 0.210 reading the settings
      #4 0.900 E: Unable to locate package libfoo
      #4 ERROR: process "/bin/sh -c ./setup.sh" did not complete successfully: exit code: 100
      ------
      Dockerfile:3
      --------------------
         2 |     COPY . /app
         3 | >>> RUN ./setup.sh
      --------------------
    expected: |
      #2 [1/3] FROM registry.example/base:1@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      #2 DONE 0.5s
      #3 [2/3] COPY . /app
      #3 CACHED
      #4 [3/3] RUN ./setup.sh
      reading the settings
      E: Unable to locate package libfoo
      #4 ERROR: process "/bin/sh -c ./setup.sh" did not complete successfully: exit code: 100
      ------
      Dockerfile:3
      --------------------
         2 |     COPY . /app
         3 | >>> RUN ./setup.sh
      --------------------
  - name: the layout for a terminal
    source: docs
    command: docker build .
    terminal: true
    input: |
      [+] Building 1.2s (5/5) FINISHED
       => [internal] load build definition from Dockerfile                  0.0s
       => => transferring dockerfile: 120B                                  0.0s
       => CACHED [2/3] COPY . /app                                          0.0s
       => [3/3] RUN ./setup.sh                                              1.0s
       => => exporting layers                                               0.1s
       => => naming to registry.example/web                                 0.0s
    expected: |
      [+] Building 1.2s (5/5) FINISHED
       => CACHED [2/3] COPY . /app 0.0s
       => [3/3] RUN ./setup.sh 1.0s
       => => naming to registry.example/web 0.0s
  - name: the classic builder
    source: docs
    command: docker build .
    input: |
      Step 1/2 : FROM base
       ---> 0a1b2c3d4e5f
      Step 2/2 : RUN make
       ---> Running in 1a1b2c3d4e5f
      built app
      Removing intermediate container 1a1b2c3d4e5f
       ---> 2a1b2c3d4e5f
      Successfully built 2a1b2c3d4e5f
    expected: |
      Step 1/2 : FROM base
      Step 2/2 : RUN make
      built app
      Successfully built 2a1b2c3d4e5f
  - name: of stages that run side by side, those that ended say so
    source: written
    command: timeout 600 docker build .
    exit_code: 124
    facts: ['#4 [internal] load metadata', 'waiting for the lock', '9.44MB / 48.1MB', '#9 DONE']
    input: |
      #4 [internal] load metadata for registry.example/tools:2
      #4 ...

      #7 [assets 2/4] RUN ./bundle.sh
      #7 0.310 reading the settings
      #7 0.950 waiting for the lock
      #7 ...

      #8 [server 1/3] FROM registry.example/base:1
      #8 sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa 1.05MB / 48.1MB 0.3s
      #8 sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa 9.44MB / 48.1MB 5.3s
      #8 ...

      #9 [manual 2/2] RUN ./render.sh
      #9 DONE 4.2s
    expected: |
      #4 [internal] load metadata for registry.example/tools:2
      #4 ...
      #7 [assets 2/4] RUN ./bundle.sh
      reading the settings
      waiting for the lock
      #7 ...
      #8 [server 1/3] FROM registry.example/base:1
      #8 sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa 9.44MB / 48.1MB 5.3s
      #8 ...
      #9 [manual 2/2] RUN ./render.sh
      #9 DONE 4.2s
  - name: 'a log whose title is out of view is not put under another step''s'
    source: written
    command: docker build . | tail -5
    input: |
      #9 [manual 2/2] RUN ./render.sh
      #7 8.120 wrote app.js
      #7 8.300 wrote app.css
      #7 DONE 8.4s
    expected: |
      #9 [manual 2/2] RUN ./render.sh
      #7:
      wrote app.js
      wrote app.css
      #7 DONE 8.4s
  - name: a large context stays
    source: written
    command: docker build .
    facts: ['1.20GB']
    input: |
      #3 [internal] load build context
      #3 transferring context: 402.11MB 5.0s
      #3 transferring context: 1.20GB 14.2s done
      #3 DONE 14.3s
    expected: |
      #3 [internal] load build context
      #3 transferring context: 1.20GB 14.2s done
      #3 DONE 14.3s
  - name: 'apt''s chatter in a step is cut'
    source: written
    command: docker build .
    exit_code: 1
    facts: ['E: Unable to locate package libfoo']
    input: |
      #4 [2/3] RUN apt-get install -y libfoo
      #4 0.210 Reading package lists...
      #4 0.480 Building dependency tree...
      #4 0.900 E: Unable to locate package libfoo
      #4 ERROR: process "/bin/sh -c apt-get install -y libfoo" did not complete successfully: exit code: 100
    expected: |
      #4 [2/3] RUN apt-get install -y libfoo
      E: Unable to locate package libfoo
      #4 ERROR: process "/bin/sh -c apt-get install -y libfoo" did not complete successfully: exit code: 100
