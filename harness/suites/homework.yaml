# The first task of the homework. Add your own servers with --add.
name: homework
description: Three socket servers and a Netty server, under the same load.

servers: [textbook-single, textbook-per-request, textbook-pool, textbook-netty]
scenarios: [hello, hello-close]
duration: 2s
rounds: 6
budget: 8m
