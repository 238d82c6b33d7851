from snipshell.boot import main

main()
