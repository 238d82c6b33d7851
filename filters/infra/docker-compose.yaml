name: docker-compose
description: Removes the announcement of each state that was then reached. Logs stay.
match:
  command: [docker, docker-compose]
  subcommand:
    - compose up
    - compose down
    - compose build
    - compose pull
    - compose restart
    - up
    - down
streams: [stdout, stderr]
patterns:
  thing: '(?:Container|Network|Volume|Image) \S+'
  under-way: 'Creating|Recreate|Starting|Restarting|Waiting|Stopping|Removing|Pulling'
  reached: 'Created|Recreated|Started|Healthy|Exited|Stopped|Removed|Pulled|Error|Interrupted|Skipped|Warning'
pipeline:
  - action: include
    name: docker-build
  - step: the announcement of a state that was reached
    action: section
    start: '^ ?(?&thing) +[A-Z]\w+ *$'
    while: '^ ?(?&thing) +[A-Z]\w+ *$'
    pipeline:
      - action: pair
        start: '^ ?(?P<key>(?&thing)) +(?&under-way) *$'
        end: '^ ?(?P<key>(?&thing)) +(?&reached) *$'
leaves_alone: [docker compose config, docker compose exec web cat app.py]
tests:
  - name: a start
    source: docs
    command: docker compose up -d
    input: |2
       Network shop_default  Creating
       Network shop_default  Created
       Container shop-db-1  Creating
       Container shop-web-1  Creating
       Container shop-db-1  Created
       Container shop-web-1  Created
       Container shop-db-1  Starting
       Container shop-web-1  Starting
       Container shop-db-1  Started
       Container shop-web-1  Started
    expected: |2
       Network shop_default  Created
       Container shop-db-1  Created
       Container shop-web-1  Created
       Container shop-db-1  Started
       Container shop-web-1  Started
  - name: a port that is taken
    source: docs
    command: docker-compose up -d
    exit_code: 1
    facts: ["shop-web-1", "port is already allocated"]
    input: |2
       Network shop_default  Creating
       Network shop_default  Created
       Container shop-db-1  Creating
       Container shop-web-1  Creating
       Container shop-db-1  Created
       Container shop-web-1  Created
       Container shop-db-1  Starting
       Container shop-web-1  Starting
       Container shop-db-1  Started
      Error response from daemon: Bind for 0.0.0.0:80 failed: port is already allocated
    expected: |2
       Network shop_default  Created
       Container shop-db-1  Created
       Container shop-web-1  Created
       Container shop-web-1  Starting
       Container shop-db-1  Started
      Error response from daemon: Bind for 0.0.0.0:80 failed: port is already allocated
  - name: the container that does not stop is named
    source: written
    command: timeout 30 docker compose down
    exit_code: 124
    facts: ['shop-worker-1  Stopping']
    input: |2
       Container shop-worker-1  Stopping
       Container shop-web-1  Stopping
       Container shop-web-1  Stopped
       Container shop-web-1  Removing
       Container shop-web-1  Removed
    expected: |2
       Container shop-web-1  Stopped
       Container shop-web-1  Removed
       Container shop-worker-1  Stopping
  - name: no wait is shown after its error
    source: written
    command: docker compose up -d
    exit_code: 1
    facts: ["shop-cache-1  Waiting\n Container shop-db-1  Error"]
    input: |2
       Container shop-db-1  Starting
       Container shop-cache-1  Starting
       Container shop-db-1  Started
       Container shop-cache-1  Started
       Container shop-cache-1  Waiting
       Container shop-db-1  Waiting
       Container shop-db-1  Error
      dependency failed to start: container shop-db-1 is unhealthy
    expected: |2
       Container shop-db-1  Started
       Container shop-cache-1  Started
       Container shop-cache-1  Waiting
       Container shop-db-1  Error
      dependency failed to start: container shop-db-1 is unhealthy
