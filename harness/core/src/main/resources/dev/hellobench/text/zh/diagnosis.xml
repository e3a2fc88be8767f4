<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="connections">连接数</entry>
<entry key="load tool">压测工具</entry>
<entry key="server CPU">服务器 CPU</entry>
<entry key="threads">线程数</entry>
<entry key="inner limit">内部限制</entry>
<entry key="offered rate">请求速率</entry>
<entry key="Limited by the server's CPU">瓶颈在服务器的 CPU</entry>
<entry key="Limited by worker threads">瓶颈在工作线程数</entry>
<entry key="Limited by something inside the server that lets in only some requests at once, such as a pool or a lock"
  >受限于服务器内部的某种限制（如池或锁），它同时只放行部分请求</entry>
<entry key="Limited by the number of connections">瓶颈在压测的连接数</entry>
<entry key="Limited by the offered rate">瓶颈在设定的请求速率</entry>
<entry key="Limited by garbage collection">瓶颈在垃圾回收</entry>
<entry key="No bottleneck found">未发现瓶颈</entry>
<entry key="paused {pauses}% of the time">{pauses}% 的时间在停顿</entry>
<entry key="serving {served} of {connections} at a time">{connections} 个连接中同时处理 {served} 个</entry>
<entry key="one thread {thread}%">单个线程 {thread}%</entry>
<entry key="sent {lag} ms late">发送滞后 {lag} ms</entry>
<entry key="server {server}%">服务器 {server}%</entry>
<entry key="tool {tool}%">工具 {tool}%</entry>
<entry key="its cores {idle}% idle">所在核心空闲 {idle}%</entry>
<entry key="no request was answered in the measured time. Give a longer --duration."
  >测量期间没有请求得到响应。请加大 --duration。</entry>
<entry key="{0}% of the requests failed ({1}). To measure it anyway, give the server 'expect_faults: true' in a suite."
  >{0}% 的请求失败（{1}）。如果仍要测量，请在套件中给这个服务器加上“expect_faults: true”。</entry>
<entry key="requests">请求数</entry>
<entry key="Ambiguous number: '{text}' in line {line} can be read in two ways, and was taken as {taken}. If that is wrong, write it as the tool did."
  >数字有歧义：第 {line} 行的“{text}”有两种读法，这里按 {taken} 处理。若不对，请改回工具原本的写法。</entry>
<entry key="No number: '{text}' in line {line} should be a latency, and is left out. Check the row against its headings."
  >不是数字：第 {line} 行中应为延迟的位置写着“{text}”，已略去。请对照表头检查该行。</entry>
<entry key="The figures disagree: line {line} gives {rate} requests per second, but the count and the time give {expected}. Check the text for lost or changed digits."
  >数字对不上：第 {line} 行给出每秒 {rate} 个请求，而按请求数和时长算是 {expected}。请检查文本中是否有数字丢失或被改动。</entry>
<entry key="Cut off: the output stops at line {line}, before its usual end, so figures are missing or cover only a part of the run. Save all of it."
  >输出不完整：到第 {line} 行就提前结束了，所以有些数字缺失，或只反映运行的一部分。请保存完整的输出。</entry>
<entry key="Interrupted: line {line} shows that the run ended before all its requests were made. Let it run to its end."
  >运行被中断：第 {line} 行表明请求还没发完就结束了。请让它运行到结束。</entry>
<entry key="Lines left out because they are not complete rows: {count}, the first in line {line}. Fix them, or save the file again."
  >有 {count} 行不是完整的数据行，已略去，第一处在第 {line} 行。请修正它们，或重新保存文件。</entry>
<entry key="No header: line {line} was read with JMeter's default columns. If yours differ, put their header above it."
  >没有表头：第 {line} 行按 JMeter 的默认列读取。若你的列不同，请在上方加上表头。</entry>
<entry key="One run or several: line {line} was read as part of the run before it. If it is another run, put '... end of run' between them."
  >是一次还是多次运行：第 {line} 行被当作上一条累计行的延续。若它属于另一次运行，请在两者之间加一行“... end of run”。</entry>
<entry key="No rate: line {line} has no time that is exact enough. Use the file as JMeter wrote it, with time stamps in milliseconds; a spreadsheet rounds them."
  >没有吞吐量：第 {line} 行没有足够精确的时间。请使用 JMeter 写出的原始文件，时间戳以毫秒计；电子表格会把它舍入。</entry>
<entry key="Several runs in one file, it seems: nothing ran for {seconds} s before line {line}, and that time lowers the rate. Split the file there, and give JMeter -f."
  >文件里似乎有多次运行：第 {line} 行之前有 {seconds} 秒没有任何请求，这段时间拉低了吞吐量。请在此处拆分文件，并给 JMeter 加上 -f。</entry>
<entry key="No rate: nothing ran for {seconds} s before line {line}, and the file does not tell whether that is a pause or the start of another run. Split the file there, and give JMeter -f."
  >没有吞吐量：第 {line} 行之前有 {seconds} 秒没有任何请求，而从文件看不出这是停顿还是另一次运行的开始。请在此处拆分文件，并给 JMeter 加上 -f。</entry>
<entry key="Errors unknown: there is no 'Status' line above line {line}, so the rate may include failed requests. Save all of sb's output."
  >错误数未知：第 {line} 行之前没有 'Status' 行，所以吞吐量可能包含失败的请求。请保存 sb 的完整输出。</entry>
<entry key="No request was answered, so the server's speed is unknown. Check that it is running, and that it speaks HTTP."
  >没有任何请求得到响应，所以看不出服务器的速度。请确认它已启动，并且使用 HTTP。</entry>
<entry key="Errors counted as throughput: the tool reports {reported} requests per second, of which {ok} succeeded. Quote the second figure."
  >错误被算进了吞吐量：工具报告每秒 {reported} 个请求，其中成功的是 {ok} 个。请引用后一个数字。</entry>
<entry key="A latency of 0 means under 1 ms: this tool prints whole milliseconds. Use wrk or 'hellobench load' to see more."
  >延迟为 0 表示不足 1 ms：此工具只输出整数毫秒。要看得更细，请用 wrk 或 'hellobench load'。</entry>
<entry key="A short run: {seconds} s is too short for a steady rate, and for a JVM to warm up. Warm the server up, and measure for 30 s."
  >运行太短：{seconds} 秒不足以得到稳定的吞吐量，也不够 JVM 预热。请先预热服务器，再测量 30 秒。</entry>
<entry key="{percent}% of these requests failed: sb reports a client exception as status 303. They were refused, reset or timed out; sb -v shows which."
  >这些请求中有 {percent}% 失败了：sb 把客户端异常报告为状态 303。它们被拒绝、被重置或超时；用 sb -v 可以看到原因。</entry>
<entry key="ab counts {failed} failures in {completed} requests, because one broken request raises several of its counters. The error share counts each once."
  >ab 在 {completed} 个请求中数出了 {failed} 次失败，因为一个中断的请求会让它的多个计数器同时增加。错误率中每个请求只算一次。</entry>
<entry key="Perhaps no failures: ab rejected {count} answers only because their length differs from the first one's. If the page varies, run ab with -l."
  >也许并非失败：有 {count} 个响应只因长度与第一个不同就被 ab 判为失败。若页面内容会变化，请给 ab 加上 -l。</entry>
<entry key="The lengths varied: ab calls {count} answers failed only because their length differs from the first one's, but they count as successes here. Run ab with -l for a page that varies."
  >响应长度不一：有 {count} 个响应只因长度与第一个不同就被 ab 判为失败。这里把它们算作成功。页面内容会变化时，请给 ab 加上 -l。</entry>
<entry key="sb was probably the bottleneck: rate times mean latency explains at most {accounted} of the {connections} connections, and sb spends time of its own between requests. The server may be faster: measure it with 'hellobench load'."
  >瓶颈很可能是 sb：吞吐量乘以平均延迟至多能解释 {connections} 个连接中的 {accounted} 个，而 sb 在两次请求之间自己也要花时间。服务器可能更快：请用 'hellobench load' 测量。</entry>
<entry key="No keep-alive: without -k, ab opens a connection for each request, and measures handshakes as much as the server. Add -k before you compare it with other tools."
  >没有使用长连接：不加 -k 时，ab 为每个请求新建连接，测到的有很大一部分是握手。与其他工具比较之前，请加上 -k。</entry>
<entry key="Keep-alive declined: despite -k, only {kept} of {completed} requests kept their connection. ab speaks HTTP/1.0, so the server must answer with 'Connection: keep-alive' and a Content-Length."
  >长连接未被接受：虽然加了 -k，{completed} 个请求中只有 {kept} 个保持了连接。ab 使用 HTTP/1.0，所以服务器的响应必须带有 'Connection: keep-alive' 和 Content-Length。</entry>
<entry key="Ended early: -t also limits ab to 50000 requests, which took only {seconds} s. Put a large -n after -t."
  >提前结束：-t 同时把 ab 限制在 50000 个请求，只用了 {seconds} 秒。请在 -t 之后加上较大的 -n。</entry>
<entry key="wrk opened only {opened} of the {connections} connections, as each thread gets the same number. Make -c a multiple of -t."
  >wrk 只打开了 {connections} 个连接中的 {opened} 个，因为每个线程分到的连接数相同。请让 -c 是 -t 的倍数。</entry>
<entry key="No latencies: wrk prints 0.00us where it has timed nothing, as with pipelining, or when every answer came after its timeout. Drop the pipelining, or raise --timeout."
  >没有延迟数据：wrk 没有计到时间时会输出 0.00us，例如使用了管线化，或所有响应都在超时之后才到。请去掉管线化，或调高 --timeout。</entry>
<entry key="The rate is about {percent}% too low: sb includes a pause of 1 s after the run in its time. Run it for longer."
  >吞吐量偏低约 {percent}%：sb 把运行结束后 1 秒的停顿也算进了时长。请运行得更久一些。</entry>
<entry key="The number of failures is approximate: line {line} gives only the rounded share {text}. The JTL has the exact count."
  >失败数是近似值：第 {line} 行只给出了舍入后的比例 {text}。准确的数目在 JTL 里。</entry>
<entry key="No total: the table ends in line {line} without that row, so this is the result of one sampler alone."
  >没有总计：表格到第 {line} 行结束，没有总计行，所以这只是一个取样器的结果。</entry>
<entry key="Several samplers are summed up here, so the latencies describe their mix, not any one of them. Import the rows of one label to see it alone."
  >这里汇总了多个取样器，所以延迟反映的是它们的混合，不代表其中任何一个。要单独看某个标签，请只导入它的行。</entry>
<entry key="Counted twice: {count} rows are transactions, which sum up other rows, and so raise the count and the rate. Tick 'Generate parent sample', or remove those rows."
  >重复计数：有 {count} 行是事务，它们是其他行的汇总，因而抬高了请求数和吞吐量。请勾选 'Generate parent sample'，或删去这些行。</entry>
<entry key="Transactions left out: {count} rows only sum up other rows, and are not counted as requests. Import those rows alone to see their times."
  >事务未计入：有 {count} 行只是其他行的汇总，不算作请求。要看它们的耗时，请只导入这些行。</entry>
<entry key="A single row: its figures count from the start of the JVM, not of a load. Give jstat an interval, and sample while the load runs."
  >只有一行：这些数字从 JVM 启动时算起，而不是从压测开始时。请给 jstat 指定间隔，在压测期间采样。</entry>
<entry key="The counters fall in line {line}, so the rows from there on were read as another JVM's."
  >计数器在第 {line} 行变小了，所以从这里起的各行被当作另一个 JVM 的数据。</entry>
<entry key="No young or full collections to count: under ZGC and Shenandoah, jstat's columns count pauses or phases. Use -Xlog:gc."
  >没有可统计的 Young GC 或 Full GC：在 ZGC 和 Shenandoah 下，jstat 的各列统计的是停顿或阶段。请使用 -Xlog:gc。</entry>
<entry key="under this load, {0}% of the answers were wrong ({1}), and {2} counted such answers as successes. Correct the server, or count them with --tool builtin and 'expect_faults: true'."
  >在这个负载下，{0}% 的响应是错误的（{1}），而 {2} 把这类响应算作成功。请修正服务器，或者用 --tool builtin 加上 'expect_faults: true' 来统计它们。</entry>
<entry key="Expected fault: the server {fault}.">预期内的故障：服务器{fault}。</entry>
<entry key="Contract: the server {fault}. 'hellobench check' gives details."
  >约定：服务器{fault}。详情可运行“hellobench check”。</entry>
<entry key="Staggered load hosts: their samples span {seconds} s more than the planned duration, so the rate is too low. Give a longer --duration."
  >压测机不同步：它们的样本跨度比预定的压测时间长 {seconds} 秒，因此吞吐量偏低。请调大 --duration。</entry>
<entry key="Starved connections: rate times mean latency explains only {accounted} of the {connections} connections, so the others waited far longer than the latencies show. Use fewer connections, let the server take more at once, or count the waits with --tool builtin."
  >连接饥饿：吞吐量乘以平均延迟只能解释 {connections} 个连接中的 {accounted} 个，其余连接的等待远长于所示延迟。请减少连接数、让服务器同时接纳更多连接，或用 --tool builtin 统计这些等待。</entry>
<entry key="Starved connections: {count} of {connections} never got an answer, and had waited up to {seconds} s. Use fewer connections or a longer --duration, or let the server take more at once."
  >连接饥饿：{connections} 个连接中有 {count} 个从未得到响应，最长已等待 {seconds} 秒。请减少连接数或加长 --duration，或者让服务器同时接纳更多连接。</entry>
<entry key="Unanswered: {count} requests were still waiting at the end, for up to {seconds} s, so the true latencies are longer than shown. Send less load, or give a longer --duration."
  >未获响应：结束时仍有 {count} 个请求在等待，最长 {seconds} 秒，所以真实延迟比所示的更长。请降低负载，或加长 --duration。</entry>
<entry key="Timeouts left out: the tool's percentiles omit the {count} slowest answers. Raise 'timeout' in the suite, or use --tool builtin."
  >超时未计入：压测工具的百分位数不含最慢的 {count} 个响应。请调高套件中的 'timeout'，或用 --tool builtin。</entry>
<entry key="Load tool saturated: it had no CPU to spare, so the server may be faster than shown. Compare CPU time per request, or give the tool more cores."
  >压测工具已饱和：它没有空余的 CPU，所以服务器可能比所示的更快。请比较每个请求的 CPU，或给压测工具更多核心。</entry>
<entry key="Rate not held: {answered} of {offered} requests per second were answered, so the latencies grow with the length of the run. Lower --rate, or raise --connections if requests wait."
  >未能维持速率：每秒 {offered} 个请求中只有 {answered} 个得到响应，所以运行越久延迟越高。请调低 --rate；若请求需要等待，请调高 --connections。</entry>
<entry key="Keep-alive differs: this server ends a connection after about {requests} requests, so it spends more time on handshakes than others. Remove its limit of requests per connection, or compare under hello-close."
  >长连接行为不同：此服务器在约 {requests} 个请求后就关闭连接，因此比别的服务器多付出握手的开销。请取消它对每个连接请求数的限制，或在 hello-close 场景下比较。</entry>
<entry key="Noisy machine: other programs or virtual machines took {percent}% of the cores while this was measured. Stop them, or run more rounds."
  >机器有干扰：测量期间，其他程序或虚拟机占用了 {percent}% 的核心。请关闭它们，或增加轮数。</entry>
<entry key="No GC figures, and no check of the warm-up: jstat could not read the server. Use a full JDK, without -XX:+PerfDisableSharedMem or -XX:-UsePerfData."
  >没有 GC 数据，也无法检查预热：jstat 读不到服务器。请使用完整的 JDK，且不要加 -XX:+PerfDisableSharedMem 或 -XX:-UsePerfData。</entry>
<entry key="Already running: it keeps its own flags and cores, and all rounds measure the same process. For a fair comparison, let hellobench start it."
  >已在运行：它沿用自己的参数和核心，各轮测的都是同一个进程。要公平比较，请让 hellobench 启动它。</entry>
<entry key="Already running: it keeps its own flags and cores, and all rounds measure the same process. Add --pid for its CPU, memory and GC."
  >已在运行：它沿用自己的参数和核心，各轮测的都是同一个进程。加上 --pid 可以得到它的 CPU、内存和 GC 数据。</entry>
<entry key="The generator fell behind: it had the CPU to send only {sent} of {offered} requests per second, and the latencies include the delay. Lower --rate, or give it more cores."
  >内置压测工具跟不上：每秒应发 {offered} 个请求，它的 CPU 只够发出 {sent} 个，积压已计入延迟。请调低 --rate，或给它更多核心。</entry>
<entry key="The generator fell behind: 1% of the requests were sent more than {lag} ms late, and the latencies include that. Stop other programs, or lower --rate."
  >内置压测工具跟不上：1% 的请求晚发了 {lag} ms 以上，这已计入延迟。请关闭其他程序，或调低 --rate。</entry>
<entry key="Not warmed up: measured without a warm-up, so the server may be faster than shown. Add --warmup to find out."
  >未预热：测量前没有预热，服务器可能比显示的更快。可以给它一段 --warmup 再看。</entry>
<entry key="Not warmed up within the limit of {limit}, so the server may be faster than shown. Raise --warmup."
  >未能在 {limit} 的时限内完成预热，所以服务器可能比所示的更快。请调高 --warmup。</entry>
<entry key="Few free ports: the system has only {all} for {connections} connections. Use fewer, or widen its range of local ports."
  >空闲端口不足：{connections} 个连接，而系统只有 {all} 个端口。请减少连接，或扩大本地端口范围。</entry>
<entry key="Few free ports: closed connections in TIME_WAIT left {free} of {all}, which slows or fails new ones. 'hellobench doctor' shows how to get more."
  >空闲端口不足：已关闭的连接处于 TIME_WAIT，{all} 个端口只剩 {free} 个，新连接会变慢或失败。解决办法见 'hellobench doctor'。</entry>
<entry key="Connections broke{0}. A common cause is a server that closes without reading the request; 'hellobench check' tests for that."
  >连接中断{0}。常见原因是服务器没有读取请求就关闭连接；可用 'hellobench check' 检查。</entry>
<entry key="Connecting failed{0}: use fewer connections, or see 'hellobench doctor' for the limits on ports and files."
  >连接失败{0}：请减少连接，或用 'hellobench doctor' 查看端口和文件数的限制。</entry>
<entry key="The server left requests waiting: use fewer connections, or a longer timeout."
  >服务器让请求一直等待：请减少连接，或加长超时时间。</entry>
<entry key="The output does not say why; the JTL of the run does."
  >输出中没有说明原因；原因在这次运行的 JTL 里。</entry>
<entry key="The server gave wrong answers{0}: see its log.">服务器给出了错误的响应{0}：请查看它的日志。</entry>
<entry key="See the tool's output and the server's log in the trial's folder."
  >请查看该试验文件夹中压测工具的输出和服务器的日志。</entry>
<entry key="{0} See {1} in the trial's folder.">{0}详见该试验目录中的 {1}。</entry>
<entry key="Errors: {percent}% of the requests failed ({counts}). {cause}"
  >错误：{percent}% 的请求失败（{counts}）。{cause}</entry>
<entry key=" (first: {0})">（首个：{0}）</entry>
<entry key="This imported result has a warning. See the report of its import."
  >这个导入的结果有警告。请查看它的导入报告。</entry>
<entry key="{0}, {1}">{0}，{1}</entry>
<entry key="Limited by the load tool's CPU, so these servers are at least this fast"
  >受压测工具的 CPU 限制，所以这些服务器至少有这么快</entry>
<entry key="Queued: {count} of {connections} clients were still waiting at the end, for up to {seconds} s. That is a result of the model. Under a longer load, p99 would be higher.">排队：结束时 {connections} 个客户端中还有 {count} 个在等待，最长等了 {seconds} 秒。这是该模型的结果。负载时间更长时，p99 还会更高。</entry>
<entry key="service">依赖服务</entry>
<entry key="pool">连接池</entry>
<entry key="Limited by a service, and not by the server">受限于依赖服务，而不是服务器本身</entry>
<entry key="Limited by the pool of connections to the upstream server">受限于通往上游服务器的连接池</entry>
<entry key="{stalled} was stalled">{stalled} 被暂停</entry>
<entry key="service {service}">依赖服务 {service}</entry>
<entry key="its CPU {busy}%">其 CPU {busy}%</entry>
<entry key="{pool} connections to the upstream server">通往上游服务器的连接有 {pool} 个</entry>
<entry key="at most {peak} ok/s">每秒最多成功 {peak} 个</entry>
<entry key="Limit reached: {limit} requests were in flight, so later ones waited in the generator, and their latencies include that wait. Raise 'max_in_flight' to send them all."
  >达到上限：在途请求已有 {limit} 个，后来的请求只能在压测工具中等待，它们的延迟包含这段等待。要全部发出，请调高 'max_in_flight'。</entry>
<entry key="Out of memory: the server's log has an OutOfMemoryError, which is a result of the load. Raise the heap with --jvm-arg to see how it does with more."
  >内存耗尽：服务器的日志中有 OutOfMemoryError，这是该负载下的结果。想看它在更大的堆下表现如何，请用 --jvm-arg 加大堆。</entry>
  <entry key="The server closes without reading the whole request, which resets the connection{0}.">服务器没有读完请求就关闭了连接，导致连接被重置{0}。</entry>
  <entry key="The server's Content-Length is not the length of its body, so the tool cannot read the answers{0}.">服务器的 Content-Length 与响应体的长度不符，所以工具无法读取响应{0}。</entry>
  <entry key="The server sends no Content-Length, and {0} counts an error each time the connection closes: send that header.">服务器没有发送 Content-Length，而响应靠关闭连接来结束时，{0} 会记一次错误：请发送这个响应头。</entry>
  <entry key="The server closes without 'Connection: close', so the next request goes into a closed connection{0}.">服务器没有声明 'Connection: close' 就关闭了连接，所以下一个请求发到了已关闭的连接上{0}。</entry>
  <entry key="Connections broke under load{0}, although single requests were answered correctly: see the server's log.">单个请求的响应是正确的，但压测时连接断开了{0}：请查看服务器的日志。</entry>
  <entry key="Contract: the server {fault}. To see how to fix it, run: hellobench check {path}">约定：服务器{fault}。要了解如何修正，请运行：hellobench check {path}</entry>
  <entry key="Not a gateway: it gives the same answer while the backend is stopped. Name the ports of its backends with --backend-port.">不是网关：后端停止后，它的响应没有变化。请用 --backend-port 指定它所请求的端口。</entry>
  <entry key="sb's own rate is about {percent}% too low, as it includes a pause of 1 s after the run. The rate of successes here leaves that pause out, and is an estimate.">sb 自己报告的吞吐量偏低约 {percent}%，因为它把运行结束后 1 秒的停顿也算了进去。这里的成功吞吐量已扣除这段停顿，是估计值。</entry>
  <entry key="Ended early: sb stopped right after its start, as it often does on a busy machine, so its rate says nothing about the server. Run it again.">提前结束：sb 刚启动就停止了（机器繁忙时经常如此），所以它的吞吐量与服务器无关。请重新运行。</entry>
</properties>
