<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="13 bytes and no work, on a new connection for each request."
  >只返回 13 字节，不做任何计算；每个请求都新建连接。</entry>
<entry key="13 bytes and no work, with keep-alive offered.">只返回 13 字节，不做任何计算；客户端请求使用长连接。</entry>
<entry key="A small object, serialised for each request.">每个请求都序列化一个小对象。</entry>
<entry key="As hello, at one rate that all servers sustain, to compare CPU a request."
  >同 hello，但固定在所有服务器都能承受的速率，以比较每个请求的 CPU 时间。</entry>
<entry key="As hello, with 16 requests sent at a time.">同 hello，但一次连发 16 个请求。</entry>
<entry key="Each request computes 1000 rounds of SHA-256.">每个请求计算 1000 次 SHA-256。</entry>
<entry key="Each request waits 20 ms, as it would for a database."
  >每个请求等待 20 ms，就像在等数据库。</entry>
<entry key="Spring Boot with one controller method">只有一个控制器方法的 Spring Boot</entry>
<entry key="Spring Boot, DeferredResult frees the Tomcat thread"
  >Spring Boot，用 DeferredResult 释放 Tomcat 线程</entry>
<entry key="Spring Boot, the Tomcat thread waits">Spring Boot，Tomcat 线程阻塞等待</entry>
<entry key="Vert.x core, with no router">Vert.x 核心库，不经过路由</entry>
<entry key="a C epoll loop that only reads and writes">只做读写的 C 语言 epoll 循环</entry>
<entry key="a new platform thread for each connection">每个连接新建一个平台线程</entry>
<entry key="a virtual thread for each connection">每个连接一个虚拟线程</entry>
<entry key="accept, serve, repeat">接受连接，处理请求，如此循环</entry>
<entry key="an ExecutorService of fixed size">固定大小的 ExecutorService 线程池</entry>
<entry key="boss and worker event loops, Netty's HTTP codec">boss 和 worker 事件循环，使用 Netty 的 HTTP 编解码器</entry>
<entry key="hand-written selector loops">手写的 Selector 循环</entry>
<entry key="the system's nginx, with a fixed answer">系统自带的 nginx，返回固定响应</entry>
<entry key="tio-boot on asynchronous I/O">基于异步 I/O 的 tio-boot</entry>
<entry key="tio-boot with one route">只有一条路由的 tio-boot</entry>
<entry key="A blocking and an asynchronous Servlet, with 500 ms of waiting in each request."
  >每个请求等待 500 ms 时，比较阻塞式 Servlet 和异步 Servlet。</entry>
<entry key="As classically done, async is about 45 times better in the mean."
  >按经典做法，异步在平均延迟上有约 45 倍的优势。</entry>
<entry key="As classically done, async is about 66 times better at p99."
  >按经典做法，异步在 p99 上有约 66 倍的优势。</entry>
<entry key="As classically done, async is about 73 times better at p90."
  >按经典做法，异步在 p90 上有约 73 倍的优势。</entry>
<entry key="Async is at least 5 times better in the mean than 20 blocking threads."
  >与 20 个阻塞线程相比，异步在平均延迟上至少有 5 倍的优势。</entry>
<entry key="Async is still better in the mean than Tomcat's default of 200 blocking threads."
  >与 Tomcat 默认的 200 个阻塞线程相比，异步的平均延迟仍然更低。</entry>
<entry key="Async makes no wait shorter. It helps once more requests wait than there are threads."
  >异步不会缩短任何一次等待。只有等待中的请求多于线程数时，它才有帮助。</entry>
<entry key="Each request waits 500 ms.">每个请求等待 500 ms。</entry>
<entry key="The blocking server's rate is its threads divided by 0.5 s, within 10%."
  >阻塞式服务器的吞吐量等于线程数除以 0.5 秒，误差在 10% 以内。</entry>
<entry key="The same for the asynchronous server.">对异步服务器做同样的测试。</entry>
<entry key="Tomcat has two threads, and each of JMeter's threads sends one request."
  >Tomcat 只有两个线程，JMeter 的每个线程各发一个请求。</entry>
<entry key="Warm servers under a steady load, and the blocking one gets more threads."
  >服务器经过预热，承受稳定的负载；阻塞式服务器配有更多线程。</entry>
<entry key="The reactors beside nginx, Vert.x and a C loop that only reads and writes."
  >把反应器服务器与 nginx、Vert.x 和只做读写的 C 循环放在一起比较。</entry>
<entry key="baseline">基线</entry>
<entry key="From 1 to 10,000 connections, each request waiting 20 ms."
  >连接数从 1 到 10,000，每个请求等待 20 ms。</entry>
<entry key="A count of collections also grows with the rate. Eden a request does not."
  >GC 次数也会随吞吐量增长，每个请求的 Eden 用量则不会。</entry>
<entry key="A stack is not on the heap. But each new thread takes a buffer of its own from Eden, and what it leaves unused is lost until the next collection."
  >栈不在堆上。但每个新线程都会从 Eden 划走一块自己的缓冲区，没用完的部分要到下一次 GC 才能收回。</entry>
<entry key="A thread per request uses at least twice as much Eden for a request as a pool."
  >每请求一线程处理一个请求的 Eden 用量，至少是线程池的两倍。</entry>
<entry key="A thread per request with allocation buffers of a fixed size."
  >每请求一线程，分配缓冲区的大小固定。</entry>
<entry key="A thread per request with small and large stacks.">每请求一线程，分别使用小栈和大栈。</entry>
<entry key="As classically done, Netty is about 24 times as fast as one thread."
  >按经典做法，Netty 的速度约为单线程的 24 倍。</entry>
<entry key="As classically done, a thread per request collects most often."
  >按经典做法，每请求一线程的 GC 最频繁。</entry>
<entry key="As classically done, one thread beats many on trivial work."
  >按经典做法，工作量极小时单线程胜过多线程。</entry>
<entry key="CPU a request">每请求的 CPU 时间</entry>
<entry key="CPU a request compares two servers even where the load tool cannot keep up with either."
  >即使压测工具跟不上两个服务器中的任何一个，仍然可以用每个请求的 CPU 时间来比较它们。</entry>
<entry key="Eden a request follows the size of the buffer; 16 times the size takes at least 8 times the Eden."
  >每个请求的 Eden 用量随缓冲区大小变化：缓冲区增至 16 倍，Eden 用量至少增至 8 倍。</entry>
<entry key="Keep-alive alone cuts Netty's CPU a request to a third or less."
  >仅靠长连接，就能把 Netty 每个请求的 CPU 时间降到三分之一或更低。</entry>
<entry key="Stacks of 16 times the size take at least twice the Eden."
  >栈增至 16 倍，Eden 用量至少翻倍。</entry>
<entry key="The same load under every collector.">在每种垃圾回收器下施加相同的负载。</entry>
<entry key="The socket servers answer without reading. Only Netty keeps connections alive."
  >Socket 服务器不读请求就响应。只有 Netty 保持长连接。</entry>
<entry key="Thread stacks are what fills Eden, so most of that use remains without allocation buffers."
  >填满 Eden 的是线程栈，所以关闭分配缓冲区后，大部分用量仍然存在。</entry>
<entry key="Threads">线程</entry>
<entry key="Threads with and without their allocation buffers (TLABs). Their stacks are the same."
  >线程分别开启和关闭分配缓冲区（TLAB），线程栈保持不变。</entry>
<entry key="Warm servers that read the request, with and without keep-alive."
  >服务器经过预热并读取请求，分别使用长连接和短连接。</entry>
<entry key="Which server makes the collector work hardest, and why."
  >哪个服务器给垃圾回收器的压力最大，原因是什么。</entry>
<entry key="With a connection for each request on both sides, Netty needs less CPU than one thread."
  >双方都为每个请求新建连接时，Netty 所用的 CPU 时间比单线程少。</entry>
<entry key="A client that is never answered is no failure to wrk, and is in none of its figures."
  >始终得不到响应的客户端，在 wrk 看来不算失败，也不会体现在它的任何数据里。</entry>
<entry key="A small object, on a new connection for each request."
  >返回一个小对象，每个请求都新建连接。</entry>
<entry key="As classically done, tio-boot holds 1000 clients without a failure."
  >按经典做法，tio-boot 能承受 1000 个客户端，没有一次失败。</entry>
<entry key="As classically done, wrk shows about 3.4 times ab's rate."
  >按经典做法，wrk 测出的吞吐量约为 ab 的 3.4 倍。</entry>
<entry key="Both tools, each with and without keep-alive, and all else the same."
  >两种工具各自使用长连接和短连接，其余条件相同。</entry>
<entry key="Connections that stay open, and a tool that counts those it never hears from."
  >使用长连接，压测工具会统计从未得到响应的连接。</entry>
<entry key="Keep-alive makes that difference, so it at least doubles the rate with each tool tried."
  >差距来自长连接，所以无论用哪种工具，长连接都能让吞吐量至少翻倍。</entry>
<entry key="None of them leaves one of those connections without an answer."
  >它们都不会让其中任何一个连接得不到响应。</entry>
<entry key="The tool makes that difference, so wrk shows at least twice ab's rate on equal terms."
  >差距来自工具，所以条件相同时，wrk 测出的吞吐量至少是 ab 的两倍。</entry>
<entry key="ab without -k, from a cold start.">ab 不加 -k，从冷启动开始测量。</entry>
<entry key="error">出错</entry>
<entry key="tio-boot under ab and wrk, and how much of the difference is the tool's."
  >分别用 ab 和 wrk 压测 tio-boot，看差距有多少来自工具本身。</entry>
<entry key="tio-boot, Netty and a thread per connection all hold 1000 open connections without a failure."
  >tio-boot、Netty 和每连接一线程都能维持 1000 个连接，没有一次失败。</entry>
<entry key="wrk on eight threads, which keeps its connections alive, from a cold start."
  >wrk 使用八个线程并保持长连接，从冷启动开始测量。</entry>
<entry key="All nine servers, side by side.">九个服务器的横向对比。</entry>
<entry key="The highest rate that each server holds with a p99 within 50 ms."
  >在 p99 不超过 50 ms 的前提下，各服务器能承受的最高速率。</entry>
<entry key="40 clients that each wait 20 ms cannot send more than 2,000 requests a second to anyone."
  >40 个客户端每次各等 20 ms，无论面对哪个服务器，每秒都发不出超过 2,000 个请求。</entry>
<entry key="A loop that sleeps serves nobody else, so four blocked loops are a pool of four."
  >休眠中的事件循环无法为其他连接服务，所以四个被阻塞的循环就相当于四个线程的线程池。</entry>
<entry key="As classically done, Netty about doubles the pool's rate, or better."
  >按经典做法，Netty 的吞吐量约为线程池的两倍，甚至更高。</entry>
<entry key="As classically done, a pool beats a thread per request."
  >按经典做法，线程池胜过每请求一线程。</entry>
<entry key="As classically done, threads multiply the rate at least tenfold once requests wait."
  >按经典做法，一旦请求需要等待，多线程的吞吐量至少是单线程的十倍。</entry>
<entry key="As fair, until the clients outnumber the pool's threads."
  >同 fair，但不断增加客户端，直到超过线程池的线程数。</entry>
<entry key="Done fairly, Netty about doubles the pool's rate, or better."
  >公平比较时，Netty 的吞吐量约为线程池的两倍，甚至更高。</entry>
<entry key="Done fairly, a pool beats a thread per request.">公平比较时，线程池胜过每请求一线程。</entry>
<entry key="Done fairly, threads multiply the rate at least tenfold once requests wait."
  >公平比较时，一旦请求需要等待，多线程的吞吐量至少是单线程的十倍。</entry>
<entry key="Each request waits 20 ms, on a new connection.">每个请求都新建连接，并等待 20 ms。</entry>
<entry key="Every server waits the same 20 ms, and pays for a connection each time."
  >所有服务器都等待 20 ms，并且每次都要新建连接。</entry>
<entry key="Little's law predicts every rate of the fair part within 10%."
  >利特尔法则对 fair 部分各项吞吐量的预测，误差都在 10% 以内。</entry>
<entry key="Netty is as fast when its handler sleeps on the event loop."
  >即使 handler 在事件循环上休眠，Netty 也一样快。</entry>
<entry key="No answer can come sooner than its wait, so the median gives away who did the work."
  >响应不可能早于等待结束，所以从中位数就能看出谁真的做了这份工作。</entry>
<entry key="The classic Netty server answers most requests sooner than the 20 ms that the others wait."
  >其他服务器都要等待 20 ms，而经典版 Netty 服务器不到 20 ms 就响应了大多数请求。</entry>
<entry key="The socket servers sleep 20 ms and answer without reading. Netty answers at once."
  >Socket 服务器休眠 20 ms，不读请求就响应。Netty 则立即响应。</entry>
<entry key="The three socket servers and Netty, with 20 ms of waiting in each request."
  >每个请求等待 20 ms 时，比较三个 Socket 服务器和 Netty。</entry>
<entry key="What the classic Netty server's optional TLS adds, on connections that stay open."
  >在长连接上，经典版 Netty 服务器可选的 TLS 会增加多少开销。</entry>
<entry key="As classically done, a thread per request is slowest."
  >按经典做法，每请求一线程最慢。</entry>
<entry key="As classically done, one thread is as fast as a pool."
  >按经典做法，单线程和线程池一样快。</entry>
<entry key="As fair, from one client to many.">同 fair，客户端从一个增加到很多个。</entry>
<entry key="Counting only the answers, the classic thread per request is still slowest."
  >只算成功的响应，经典版的每请求一线程仍然最慢。</entry>
<entry key="Done fairly, a thread per request is slowest.">公平比较时，每请求一线程最慢。</entry>
<entry key="Done fairly, one thread needs no more CPU for a request than a pool."
  >公平比较时，单线程处理每个请求所用的 CPU 时间不比线程池多。</entry>
<entry key="One thread, a thread for each request and a pool, with no work to do."
  >没有实际工作时，比较单线程、每请求一线程和线程池。</entry>
<entry key="Only under sb does this differ from the tool's own rate."
  >只有使用 sb 时，这个数字才与工具自己报告的吞吐量不同。</entry>
<entry key="The classic servers answer at least 99% of the requests."
  >经典版服务器至少能响应 99% 的请求。</entry>
<entry key="The servers answer without reading the request, and are measured from a cold start."
  >服务器不读请求就直接响应，并且从冷启动开始测量。</entry>
<entry key="The servers read each request, are warm, and all pay for a connection each time."
  >服务器读取每个请求，经过预热，并且每次都要新建连接。</entry>
<entry key="They close with the request unread, which resets the connection, and without saying so, so a client's next request on it fails. sb counts failures in its rate, under status 303. wrk lists them as socket errors, one for each answer."
  >它们没读请求就关闭连接，导致连接被重置；关闭前又不作声明，所以客户端在这个连接上的下一个请求会失败。sb 把失败记为状态码 303，并算进吞吐量。wrk 把它们列为套接字错误，每个响应对应一个。</entry>
<entry key="'hellobench micro' measures what starting a thread costs."
  >“hellobench micro”可以测出启动一个线程的开销。</entry>
<entry key="Many clients at once, and each request waits 100 ms."
  >大量客户端同时发请求，每个请求等待 100 毫秒。</entry>
<entry key="Spring Boot, a virtual thread waits">Spring Boot，由虚拟线程等待</entry>
<entry key="Spring WebFlux on Reactor Netty">运行在 Reactor Netty 上的 Spring WebFlux</entry>
<entry key="Which stack suits a service that calls another service?">一个要调用其他服务的服务，适合用哪种技术栈？</entry>
<entry key="Each request calls a service that takes 50 ms.">每个请求都调用一个耗时 50 ms 的服务。</entry>
<entry key="A 50 ms call behind 10 connections, which can carry 200 calls per second."
  >通过 10 个连接发起 50 ms 的调用，每秒最多能承载 200 次。</entry>
<entry key="The same call behind 100 connections, which is more than it needs."
  >同样的调用，但有 100 个连接，绰绰有余。</entry>
<entry key="More requests come than the small pool can carry.">到来的请求超过了小连接池的承载能力。</entry>
<entry key="Half, twice, and again half of the 200 calls per second that the pool can carry."
  >连接池每秒能承载 200 次调用，负载先是它的一半，再是两倍，最后回到一半。</entry>
<entry key="The service stands still for one second.">依赖服务停顿一秒。</entry>
<entry key="Half of the requests call the service, and the others do not need it."
  >一半请求调用依赖服务，另一半不需要它。</entry>
<entry key="A few requests compute for a long time.">少数请求需要长时间计算。</entry>
<entry key="One request in 100 computes 200,000 rounds of SHA-256."
  >每 100 个请求中有一个要计算 200,000 轮 SHA-256。</entry>
<entry key="Start-up, and the memory of requests that wait.">启动，以及等待中的请求占用的内存。</entry>
<entry key="More and more requests wait, and the memory is read after a full collection."
  >让越来越多的请求等待，并在完整回收之后读取内存。</entry>
  <entry key="Which garbage collector suits which heap size? One server runs under each of them.">哪种垃圾回收器适合多大的堆？让同一个服务器在每种组合下各运行一遍。</entry>
  <entry key="What does a gateway cost? A backend is asked directly, and then through the gateway.">网关有多大开销？先直接请求后端，再通过网关请求。</entry>
  <entry key="Three socket servers and a Netty server, under the same load.">在相同的负载下比较三种 Socket 服务器和一个 Netty 服务器。</entry>
  <entry key="What do the tuned servers add to the textbook's, and what is each addition worth?">调优过的服务器比教学版多了什么？每一项又值多少？</entry>
  <entry key="The textbook's socket servers and the tuned ones, with and without keep-alive.">教学版和调优版的 Socket 服务器，分别使用和不使用长连接。</entry>
  <entry key="More clients connect at once than the textbook's backlog of 50 can hold.">同时连接的客户端超过了教学版的 backlog（50）。</entry>
  <entry key="From the textbook's Netty server to the tuned one, with one change at a time.">从教学版 Netty 服务器到调优版，每次只改一处。</entry>
  <entry key="Keep-alive cuts the CPU time of a thread per request to a fifth or less.">长连接把每请求一线程的 CPU 时间降到五分之一或更少。</entry>
  <entry key="Parsing bytes in small buffers, without a BufferedReader, saves at least half of the garbage.">不用 BufferedReader，直接在小缓冲区里解析字节，至少能减少一半垃圾。</entry>
  <entry key="That also saves a third of the CPU time.">这样做还能节省三分之一的 CPU 时间。</entry>
  <entry key="With 400 clients, a backlog of 4096 in place of 50 raises the rate by half or more.">有 400 个客户端时，把 backlog 从 50 改为 4096，吞吐量至少提高一半。</entry>
  <entry key="A connection that finds the backlog full is dropped, and its client tries again after a second.">backlog 已满时，新连接会被丢弃，客户端一秒后才会重试。</entry>
  <entry key="The tuned Netty server needs at least a tenth less CPU time than the textbook's.">调优版 Netty 服务器的 CPU 时间比教学版至少少十分之一。</entry>
  <entry key="With pipelining, one flush for many answers cuts the CPU time to a half or less.">使用流水线时，多个响应只 flush 一次，能把 CPU 时间降到一半或更少。</entry>
</properties>
