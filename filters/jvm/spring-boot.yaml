name: spring-boot
description: Removes the banner and the padding of log lines, counts framework frames, and shortens the build around them.
match:
  command: [mvn, mvnw, gradle, gradlew]
  require_args: '^(?:spring-boot:run|(?:.*:)?bootRun)$'
  exclude_args: '^(?:-[Xdi]$|--debug|--info)'
  # From -X in .mvn/maven.config.
  exclude_output: '^\[DEBUG\] (?:Created new class realm|Reading global settings) '
variables: {MAVEN_ARGS: '$value', MAVEN_CONFIG: '$value'}
streams: [stdout, stderr]
patterns:
  opening: '\d{4}-\d\d-\d\d[T ]\S+ +[A-Z]+ \d+ --- (?:\[[\w.-]+\] )?'
pipeline:
  - action: include
    name: mvn
  - action: include
    name: gradle
  - step: the banner
    action: replace_text
    lines: [{optional: ''}, '  \.   ____ .+', '.+', '.+', '.+', '.+', ' =========\|_\|=.+', {optional: ''}]
  - step: padding around the thread and the logger
    action: replace
    pattern: '^((?&opening))\[ *([^\]]+)\] (\S+) +: '
    replacement: '$1[$2] $3 : '
  - step: count Spring's and Tomcat's frames
    action: collapse
    pattern: '^\s+at (?:org\.springframework|org\.apache\.(?:catalina|coyote|tomcat))\.'
    keep_first: 1
    message: "\t[$count framework frames]"
tests:
  - name: start-up
    source: docs
    command: './mvnw spring-boot:run'
    input: |
      [INFO] Scanning for projects...

        .   ____          _            __ _ _
       /\\ / ___'_ __ _ _(_)_ __  __ _ \ \ \ \
      ( ( )\___ | '_ | '_| | '_ \/ _` | \ \ \ \
       \\/  ___)| |_)| | | | | || (_| |  ) ) ) )
        '  |____| .__|_| |_|_| |_\__, | / / / /
       =========|_|==============|___/=/_/_/_/

       :: Spring Boot ::                (v3.4.1)

      2026-03-02T09:15:01.120Z  INFO 4121 --- [shop] [           main] o.s.b.w.embedded.tomcat.TomcatWebServer  : Tomcat started on port 8080 (http) with context path '/'
      2026-03-02T09:15:01.180Z  INFO 4121 --- [shop] [           main] com.example.Shop                         : Started Shop in 1.9 seconds
    expected: |2
       :: Spring Boot ::                (v3.4.1)

      2026-03-02T09:15:01.120Z  INFO 4121 --- [shop] [main] o.s.b.w.embedded.tomcat.TomcatWebServer : Tomcat started on port 8080 (http) with context path '/'
      2026-03-02T09:15:01.180Z  INFO 4121 --- [shop] [main] com.example.Shop : Started Shop in 1.9 seconds
  - name: a failed start
    source: docs
    command: ./gradlew bootRun
    exit_code: 1
    facts: ['Application run failed', 'no price table', 'Prices.java:12']
    input: |
      > Task :compileJava UP-TO-DATE
      > Task :bootRun
      2026-03-02T09:15:01.180Z ERROR 4121 --- [shop] [           main] o.s.boot.SpringApplication               : Application run failed
      java.lang.IllegalStateException: no price table
      	at com.example.Prices.load(Prices.java:12)
      	at org.springframework.boot.SpringApplication.callRunner(SpringApplication.java:790)
      	at org.springframework.boot.SpringApplication.callRunners(SpringApplication.java:774)
      	at org.springframework.boot.SpringApplication.run(SpringApplication.java:342)
      	at com.example.Shop.main(Shop.java:9)
    expected: |
      > Task :bootRun
      2026-03-02T09:15:01.180Z ERROR 4121 --- [shop] [main] o.s.boot.SpringApplication : Application run failed
      java.lang.IllegalStateException: no price table
      	at com.example.Prices.load(Prices.java:12)
      	at org.springframework.boot.SpringApplication.callRunner(SpringApplication.java:790)
      	[2 framework frames]
      	at com.example.Shop.main(Shop.java:9)
