<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="1 connection">1 个连接</entry>
<entry key="{0} connections">{0} 个连接</entry>
<entry key="1 core">1 个核心</entry>
<entry key="{0} cores">{0} 个核心</entry>
<entry key="1 fork">1 个 JVM 进程</entry>
<entry key="{0} forks">{0} 个 JVM 进程</entry>
<entry key="1 measured iteration">1 次测量迭代</entry>
<entry key="{0} measured iterations">{0} 次测量迭代</entry>
<entry key="1 other round">1 轮</entry>
<entry key="{0} other rounds">{0} 轮</entry>
<entry key="1 pair">1 对</entry>
<entry key="{0} pairs">{0} 对</entry>
<entry key="1 round">1 轮</entry>
<entry key="{0} rounds">{0} 轮</entry>
<entry key="1 tool thread">1 个压测线程</entry>
<entry key="{0} tool threads">{0} 个压测线程</entry>
<entry key="1 trial">1 次试验</entry>
<entry key="{0} trials">{0} 次试验</entry>
<entry key="{0}, on battery">{0}，使用电池供电</entry>
<entry key="commit {0}">提交 {0}</entry>
<entry key="Print a line of JSON for each result.">每个结果输出一行 JSON。</entry>
<entry key="Also make a run folder, with the lines that were read and all reports."
  >同时创建运行文件夹，保存读到的行和全部报告。</entry>
<entry key="Imported results">导入的结果</entry>
<entry key="connections unknown">连接数未知</entry>
<entry key="ok/s">成功/秒</entry>
<entry key="{0} to {1}">{0} 至 {1}</entry>
<entry key="at busy %">繁忙度 %</entry>
<entry key="limiter">瓶颈</entry>
<entry key="Results read from saved output: {0}.">从保存的输出中读到的结果：{0} 个。</entry>
<entry key="This run ranks no server against another.">本次运行没有给服务器排名。</entry>
<entry key="No trial gave a figure.">没有任何试验得到数据。</entry>
<entry key="Trials failed, and their rows have no rank: {0}.">有试验失败，对应的行没有名次：{0}。</entry>
<entry key="Not measured in some tables, or in all: {0}.">在部分或全部表格中没有测量：{0}。</entry>
<entry key="Some requests failed, and are not counted as throughput: {0}."
  >有请求失败，它们不计入吞吐量：{0}。</entry>
<entry key="The load was the limit in some rows, so these may be faster than shown: {0}."
  >有些行的瓶颈在压测一方，这些服务器可能比所示的更快：{0}。</entry>
<entry key="Rows with a warning (*): {0} of {1}. Read it under the table before you quote the row."
  >共 {1} 行，其中 {0} 行带有警告（*）。引用之前，请先读表格下方的警告。</entry>
<entry key="Claims that hold: {0} of {1}. Refuted: {2}. Left open: {3}."
  >共 {1} 条论断：{0} 条成立，{2} 条不成立，{3} 条无法判断。</entry>
<entry key="Latency of the successful answers alone">仅成功响应的延迟</entry>
<entry key="err %">错误 %</entry>
<entry key="ok p50 ms">成功 p50 ms</entry>
<entry key="ok p99 ms">成功 p99 ms</entry>
<entry key="spread">波动范围</entry>
<entry key="{0} ({1})">{0}（{1}）</entry>
<entry key="skipped">已跳过</entry>
<entry key="at {0}/s">每秒 {0} 个请求</entry>
<entry key="{0} (closes)">{0}（短连接）</entry>
<entry key="Pale: failed requests that the tool counts in its rate."
  >浅色：被压测工具计入速率的失败请求。</entry>
<entry key="≥: the server may be faster.">≥：服务器可能更快。</entry>
<entry key="Throughput">吞吐量</entry>
<entry key="Whiskers: the median's 95% interval.">误差线：中位数的 95% 置信区间。</entry>
<entry key="Solid: user code, the JVM's own work included. Pale: the kernel. Less is better."
  >深色：用户态，含 JVM 自身的工作。浅色：内核态。越少越好。</entry>
<entry key="µs of CPU for each successful request">每个成功请求的 CPU 微秒数</entry>
<entry key="slowest">最慢</entry>
<entry key="Latency by percentile">各百分位的延迟</entry>
<entry key="percentile">百分位</entry>
<entry key="ms, log scale">毫秒（对数坐标）</entry>
<entry key="connections, log scale">连接数（对数坐标）</entry>
<entry key="The rates offered in the first round.">第一轮施加的各个速率。</entry>
<entry key="Throughput as the load grows">吞吐量随负载的变化</entry>
<entry key="p99 as the load grows">p99 随负载的变化</entry>
<entry key="{0} (no keep-alive)">{0}（短连接）</entry>
<entry key="young GCs">YGC 次数</entry>
<entry key="GC pause ms">GC 停顿 ms</entry>
<entry key="Eden B/req">Eden 字节/请求</entry>
<entry key="offered/s">目标/秒</entry>
<entry key="held">达标</entry>
<entry key="kept alive">长连接</entry>
<entry key="{0}: {1}">{0}：{1}</entry>
<entry key="{0} ok/s">{0} 成功/秒</entry>
<entry key="Limited by: {0}.">瓶颈：{0}。</entry>
<entry key="{0} and {1}">{0} 和 {1}</entry>
<entry key="Skipped {0}: {1}">已跳过 {0}：{1}</entry>
<entry key="Transport of {0}: {1}.">{0} 使用的传输方式：{1}。</entry>
<entry key="Over 10% off the prediction, {0}: {1}">{0} 与预测相差超过 10%：{1}</entry>
<entry key="Keep-alive differs between rows: compare this one only with those that have the same connections_reused."
  >各行有的用长连接，有的不用：本行只能与 connections_reused 相同的行比较。</entry>
<entry key="{0}: {1}.">{0}：{1}。</entry>
<entry key="FAILED {0}: {1}">{0} 失败：{1}</entry>
<entry key="Its {0} gave {1} ok/s.">其余 {0}的吞吐量为每秒 {1} 个成功请求。</entry>
<entry key="other round">轮</entry>
<entry key="Its log says: '{0}'.">它的日志写道：“{0}”。</entry>
<entry key="See {0}">详见 {0}</entry>
<entry key="all servers">所有服务器</entry>
<entry key="mean ms">平均 ms</entry>
<entry key="max ms">最大 ms</entry>
<entry key="req/conn">请求/连接</entry>
<entry key="tool CPU %">工具 CPU %</entry>
<entry key="warm-up s">预热秒数</entry>
<entry key="young GC ms">YGC 耗时 ms</entry>
<entry key="full GCs">Full GC 次数</entry>
<entry key="GC pauses">GC 停顿次数</entry>
<entry key="Each rate is the median of its rounds.">每个吞吐量都是各轮的中位数。</entry>
<entry key="{0} stands in for {1}, which is not installed.">{1} 未安装，由 {0} 代替。</entry>
<entry key="{0} is not installed, and is left out.">{0} 未安装，已略去。</entry>
<entry key="{0}, by connections">{0}，按连接数</entry>
<entry key="{0}, by offered rate">{0}，按施加的速率</entry>
<entry key="{0}, by JVM">{0}，按 JVM</entry>
<entry key="round">轮</entry>
<entry key="Connections kept alive">长连接</entry>
<entry key="A connection for each request">每个请求一个连接</entry>
<entry key=", ranked by CPU">，按 CPU 排名</entry>
<entry key=" ({0}; the spread is the median's 95% interval)">（{0}；波动范围是中位数的 95% 置信区间）</entry>
<entry key=" ({0}, too few for an interval; the spread is their range)"
  >（{0}，不足以给出置信区间；波动范围是最小值至最大值）</entry>
<entry key="Findings">主要发现</entry>
<entry key="What not to trust">哪些不可轻信</entry>
<entry key="Click a heading to sort its table, and a row for its commands and raw output."
  >点击表头可排序，点击某一行可查看它的命令和原始输出。</entry>
<entry key="The charts need JavaScript. The tables do not.">图表需要 JavaScript，表格不需要。</entry>
<entry key="Claims">论断</entry>
<entry key="Flame graphs">火焰图</entry>
<entry key="Conditions">运行条件</entry>
<entry key="Over time, in each server's first round">随时间的变化（每个服务器的第一轮）</entry>
<entry key="Each is from a trial of its own. A box is a method, as wide as its share of the samples, with what it called below it. They show Java code alone: not the kernel, native code, the collector or the compiler."
  >每张图来自一次单独的试验。一个方框是一个方法，宽度是它在样本中的占比，下方是它调用的方法。图中只有 Java 代码，不含内核、本地代码、垃圾回收器和编译器。</entry>
<entry key="Click a box to zoom in, and the top one to go back."
  >点击方框可放大，点击最上面的方框可返回。</entry>
<entry key="Close">关闭</entry>
<entry key="CPU time per request">每请求的 CPU 时间</entry>
<entry key="requests per second">每秒请求数</entry>
<entry key="allocation per request">每请求分配量</entry>
<entry key="successful requests per second">每秒成功的请求数</entry>
<entry key="offered requests per second">每秒施加的请求数</entry>
<entry key="A log scale cannot show latencies that the tool rounded to 0 ms."
  >被压测工具舍入为 0 ms 的值无法画在这个坐标上。</entry>
<entry key="A smoke run shows that things work. The servers have no time to warm up (*), so its figures do not show their speed, and it has no ranks."
  >冒烟运行只说明一切能跑通。服务器没有时间预热（*），所以数字不代表速度，也不排名。</entry>
<entry key="Set in the environment, and removed for all servers except a command or a URL: {0}"
  >继承的选项（除命令和 URL 外均未传入）：{0}</entry>
<entry key="Set in the environment, and removed for the measurement: {0}"
  >从环境继承、但未传给被测程序的选项：{0}</entry>
<entry key="the load lasted under ten waits, so its start and end distort the rate."
  >压测时长不足单次等待的十倍，开头和结尾的影响很大。</entry>
<entry key="CPU time per request, as a multiple of the floor's">每请求 CPU，以下限程序为基准的倍数</entry>
<entry key="Predicted by Little's law: requests at once, divided by the measured time of a single request"
  >按利特尔法则预测：同时处理的请求数，除以单个请求的实测耗时</entry>
<entry key="Keep-alive differs between the two tables, so they are not ranked together: only the servers in the second open a new connection for each request. In the hello-close scenario, all servers do."
  >两张表一张用长连接，一张不用，所以不放在一起排名：只有第二张表里的服务器每次都要承担新建连接的开销。hello-close 场景会让所有服务器都承担这项开销。</entry>
<entry key="This includes garbage. Without a GC log, collections between two samples do not show."
  >包含垃圾对象。若该次试验没有 GC 日志，两次采样之间的回收不会显示。</entry>
<entry key="A smoke run is too short to test a claim.">冒烟测试不作任何判断。</entry>
<entry key="One round cannot show the noise. Take more with --rounds."
  >只测一轮看不出噪声有多大。请用 --rounds 多测几轮。</entry>
<entry key="The limit lies inside the interval. Take more --rounds."
  >置信区间跨过了界限。请用 --rounds 多测几轮。</entry>
<entry key="The load was the bottleneck, so the rate is only a lower bound. Compare CPU time per request, or use a machine that can send more requests."
  >受压测一方限制的吞吐量只是下限。请比较每个请求的 CPU 时间，或换一台能产生更大负载的机器。</entry>
<entry key="This run has no other row to compare it with.">本次运行中没有可与之对比的行。</entry>
<entry key="More columns: {0}">更多列：{0}</entry>
<entry key="{0}% errors">错误 {0}%</entry>
<entry key="up to {0}% errors">错误最高 {0}%</entry>
<entry key="Failed, and so not shown: {0}.">因失败而未画出：{0}。</entry>
<entry key="A failed or skipped trial has no point.">失败或跳过的试验没有数据点。</entry>
<entry key="Some rates are lower bounds: the server may be faster."
  >有些速率只是下限：服务器可能更快。</entry>
<entry key="Java: {0}">Java：{0}</entry>
<entry key="Java of {0}: {1}">{0} 的 Java：{1}</entry>
<entry key="requests: {0}">请求数：{0}</entry>
<entry key="See the rows">查看这些行</entry>
<entry key="See the first row">查看第一行</entry>
<entry key="See the second row">查看第二行</entry>
<entry key="at least {0}">不低于 {0}</entry>
<entry key="at most {0}">不高于 {0}</entry>
<entry key="between {0} and {1}">在 {0} 到 {1} 之间</entry>
<entry key="The claim compares {0}. The ratio must be {1}."
  >比较的是{0}，比值必须{1}。</entry>
<entry key="The claim is about {0}, which must be {1}.">考察的是{0}，必须{1}。</entry>
<entry key="the rate of successful requests">成功请求的速率</entry>
<entry key="the request rate that the load tool reported, errors included"
  >压测工具报告的请求速率（含错误）</entry>
<entry key="the share of failed requests">失败请求的比例</entry>
<entry key="the mean latency">平均延迟</entry>
<entry key="the {0} latency">延迟的 {0}</entry>
<entry key="the {0} latency of successful requests">成功请求延迟的 {0}</entry>
<entry key="the number of requests per connection">每个连接的请求数</entry>
<entry key="the load tool's CPU time per request">压测工具每个请求的 CPU 时间</entry>
<entry key="peak resident memory">常驻内存峰值</entry>
<entry key="the peak number of threads">线程数峰值</entry>
<entry key="the number of young collections">年轻代回收次数</entry>
<entry key="the time in young collections">年轻代回收耗时</entry>
<entry key="the number of full collections">完整回收次数</entry>
<entry key="the number of GC pauses">垃圾回收停顿次数</entry>
<entry key="the time in GC pauses">垃圾回收停顿时间</entry>
<entry key="the number of unanswered requests">未得到响应的请求数</entry>
<entry key="the number of connections that were never served">从未得到服务的连接数</entry>
<entry key="the measured rate as a share of the predicted rate">实测速率占预测速率的比例</entry>
<entry key="The graphs are in report.html. They show only Java code."
  >火焰图在 report.html 中，只包含 Java 代码。</entry>
<entry key="'self' is the share of the samples in which a method was running itself. 'total' also counts the methods that it called."
  >“自身”是方法本身正在运行的样本比例，“总计”还包括它调用的方法。</entry>
<entry key="Top methods of {0}">{0} 最耗时的方法</entry>
<entry key="method">方法</entry>
<entry key="self %">自身 %</entry>
<entry key="total %">总计 %</entry>
<entry key="Search for a method">搜索方法</entry>
<entry key="Samples that match:">匹配的样本：</entry>
<entry key="measured at">测于</entry>
<entry key="Whiskers: the median's 95% interval, or the range of fewer than 6 rounds."
  >误差线：中位数的 95% 区间；不足 6 轮时为各轮的范围。</entry>
<entry key="Whiskers: the range of the rounds.">误差线：各轮的范围。</entry>
<entry key="Servers marked 'closes' open a new connection for each request. Compare them only with each other."
  >标有“短连接”的服务器为每个请求新建连接，只能相互比较。</entry>
<entry key="No samples of: {0}.">没有采样：{0}。</entry>
<entry key="Imported from saved output. The machine and the JDK are unknown."
  >导入自保存的输出，机器和 JDK 未知。</entry>
<entry key="This was a smoke run. Do not use its figures."
  >这是冒烟运行，请勿使用其中的数字。</entry>
<entry key="the highest rate held">能维持的最高速率</entry>
<entry key="{0}, ranked by {1}">{0}，按{1}排名</entry>
<entry key="{0}, compared by {1}">{0}，按{1}比较</entry>
<entry key="Requests that wait">需要等待的请求</entry>
<entry key="The request asks for no wait, but these servers wait before each answer: {0}."
  >请求本身不要求等待，但这些服务器每次应答前都会等待：{0}。</entry>
<entry key="x best (95% interval)">相对最优（95% 区间）</entry>
<entry key="x best">相对最优</entry>
<entry key="left waiting">仍在等待</entry>
<entry key="{0}% failed">{0}% 失败</entry>
<entry key="tool busy %">工具繁忙 %</entry>
<entry key="x best is how many times worse than the best row. = marks results that are too close to rank, {0} a lower bound, and * a warning, which stands under the row's own table."
  >“相对最优”是比最好的一行差多少倍。= 表示结果太接近，无法排出先后；{0} 表示下限；* 表示有警告，内容在该行所在表格的下方。</entry>
<entry key="The rounds are short, and show one machine on one day. --preset full measures longer."
  >每轮时间很短，只反映一台机器某一天的情况。--preset full 会测得更久。</entry>
<entry key="No rank for {0}: {1}">{0} 没有名次：{1}</entry>
<entry key="it failed over 1% of the requests or starved its clients, so it did less work than the others."
  >它有超过 1% 的请求失败，或让客户端一直得不到应答，所以做的工作比其他服务器少。</entry>
<entry key="{0}: the failed requests never got an answer, so the tool's own rate leaves them out, as ok/s does. An err % of 50 means one failed request for each answer."
  >{0}：失败的请求没有得到任何应答，所以工具自己报告的速率和成功速率一样，都不包含它们。错误率 50% 表示每个应答对应一个失败的请求。</entry>
<entry key="Do the load tools agree?">各压测工具的结果一致吗？</entry>
<entry key="{0} shows {1} times that">{0} 测得的是它的 {1} 倍</entry>
<entry key="The tools agree on {0}: each rate is within {1}% of that of {2}."
  >各工具在 {0} 上结果一致：每个速率与 {2} 的相差都在 {1}% 以内。</entry>
<entry key="The tools differ on {0}: {1} shows {2} ok/s, and {3}."
  >各工具在 {0} 上结果不同：{1} 测得每秒 {2} 个成功请求，而 {3}。</entry>
<entry key="[queue] --&gt; [one thread: read, work or wait, write]"
  >[队列] --&gt; [一个线程：读取、处理或等待、写出]</entry>
<entry key="[its own new thread: read, work or wait, write]"
  >[专属的新线程：读取、处理或等待、写出]</entry>
<entry key="[queue] --&gt; [one of N threads: read, work or wait, write]"
  >[队列] --&gt; [N 个线程之一：读取、处理或等待、写出]</entry>
<entry key="[its own virtual thread] --&gt; [a real thread, except while it waits]"
  >[专属的虚拟线程] --&gt; [平台线程，等待时不占用]</entry>
<entry key="[selector] --&gt; [one loop per core: serve whoever is ready] &lt;--&gt; [timers]"
  >[选择器] --&gt; [每个核心一个循环：谁就绪就服务谁] &lt;--&gt; [定时器]</entry>
<entry key="[event loop: decoder --&gt; handler --&gt; encoder] &lt;--&gt; [timers]"
  >[事件循环：解码器 --&gt; 处理器 --&gt; 编码器] &lt;--&gt; [定时器]</entry>
<entry key="[poller] --&gt; [one of N Tomcat threads: Spring, work or wait]"
  >[轮询器] --&gt; [N 个 Tomcat 线程之一：Spring、处理或等待]</entry>
<entry key="[poller] --&gt; [one of N Tomcat threads: Spring, work] &lt;--&gt; [timers]"
  >[轮询器] --&gt; [N 个 Tomcat 线程之一：Spring、处理] &lt;--&gt; [定时器]</entry>
<entry key="[asynchronous I/O] --&gt; [a few threads: decode, handle] &lt;--&gt; [timers]"
  >[异步 I/O] --&gt; [少量线程：解码、处理] &lt;--&gt; [定时器]</entry>
<entry key="client">客户端</entry>
<entry key="Measured before it was warm, or on a noisy machine: {0}. See the * under its table."
  >测量时尚未预热完，或机器上有干扰：{0}。见其表格下方的 *。</entry>
<entry key="Some tables have only one full round, so they have no intervals and show only large differences."
  >有些表格只有一个完整的轮次，所以没有置信区间，只能看出较大的差异。</entry>
<entry key="How {0} works">{0} 的工作方式</entry>
<entry key="Its source is in report.html, and in {0}."
  >它的源码见 report.html，也见 {0}。</entry>
<entry key="Source: {0}">源码：{0}</entry>
<entry key="More figures: latency, CPU, memory, garbage collection and bottlenecks"
  >更多数据：延迟、CPU、内存、垃圾回收和瓶颈</entry>
<entry key="Why: what one request costs">原因：一个请求的开销</entry>
<entry key="Rate and latency">速率与延迟</entry>
<entry key="CPU time per request, and how busy each side was"
  >每个请求的 CPU 时间，以及双方的繁忙程度</entry>
<entry key="range of the rounds">各轮的范围</entry>
<entry key="Memory, threads and connections">内存、线程与连接</entry>
<entry key="{0} reaches only {1}, and is {2}">{0} 只达到 {1}，{2}</entry>
<entry key="{0} times slower than {1}">{1} 的速率是它的 {0} 倍</entry>
<entry key="{0} times slower">前者的速率是它的 {0} 倍</entry>
<entry key="{0} requests per second or more">每秒至少 {0} 个请求</entry>
<entry key="{0} serves {1}">{0} 能处理{1}</entry>
<entry key="{0} serve {1}">{0}都能处理{1}</entry>
<entry key="the load tool cannot send more">压测工具发不出更多请求</entry>
<entry key="each client waits {0} ms for an answer, so the number of clients is the limit"
  >每个客户端要等 {0} ms 才得到应答，所以瓶颈是客户端的数量</entry>
<entry key="{0} at {1} (threads: {2})">{0}（{2} 个线程，每秒 {1} 个）</entry>
<entry key="Too few threads also stop {0}.">同样受限于线程数的还有 {0}。</entry>
<entry key="{0} left {1} of {2} clients without any answer."
  >{2} 个客户端中，有 {1} 个从未得到 {0} 的应答。</entry>
<entry key="Each needs {0} µs of CPU time, {1} of them in the kernel."
  >每个请求需要 {0} 微秒 CPU 时间，其中 {1} 微秒在内核态。</entry>
<entry key="{0} servers">{0} 个服务器</entry>
<entry key="{0} times that">前者的 {0} 倍</entry>
<entry key="its requests wait {0} ms each, and those of {1} do not wait"
  >它的每个请求要等待 {0} ms，而 {1} 的请求不等待</entry>
<entry key="each request holds its only thread for {0} ms"
  >每个请求都占用它唯一的线程 {0} ms</entry>
<entry key="each request holds one of its {0} threads for {1} ms"
  >它有 {0} 个线程，每个请求占用其中一个 {1} ms</entry>
<entry key="something inside it, such as a pool or a lock, lets in only some requests at once"
  >它内部的池或锁之类的东西，一次只放行一部分请求</entry>
<entry key="its CPU is full">它的 CPU 已经用满</entry>
<entry key="it has a new connection for each request, where {0} keeps them alive"
  >它每个请求都新建连接，而 {0} 保持长连接</entry>
<entry key="it starts a thread {0}">它要新建线程，{0}</entry>
<entry key="garbage collection pauses it for {0} ms in each round"
  >垃圾回收每轮让它暂停 {0} ms</entry>
<entry key="it spends {0} µs in user code and allocates {1} bytes per request, against {2} µs and {3} bytes"
  >它每个请求在用户态花 {0} 微秒、分配 {1} 字节，而对方是 {2} 微秒和 {3} 字节</entry>
<entry key="it switches threads {0}, where {1} does so {2}"
  >它切换线程的频率是{0}，而 {1} 是{2}</entry>
<entry key="most of the extra time is in user code, {0} µs against {1}"
  >多出的时间主要在用户态，{0} 微秒对 {1} 微秒</entry>
<entry key="most of the extra time is in the kernel, {0} µs against {1}"
  >多出的时间主要在内核态，{0} 微秒对 {1} 微秒</entry>
<entry key="almost never">几乎从不</entry>
<entry key="once in {0} requests">每 {0} 个请求一次</entry>
<entry key="once per request">每个请求一次</entry>
<entry key="{0} times per request">每个请求 {0} 次</entry>
<entry key="{0} goes from {1} requests per second with {2} to {3} with {4}."
  >{0} 在 {2}时每秒处理 {1} 个请求，在 {4}时为 {3} 个。</entry>
<entry key="{0} gains little beyond {1}, and reaches {2} at most"
  >{0} 超过 {1}后几乎不再提高，最高为 {2}</entry>
<entry key="the highest rate that was held is {0} requests per second, by {1}."
  >能维持的最高速率是每秒 {0} 个请求，做到的有 {1}。</entry>
<entry key="{0} falls behind at {1}, and answers {2}"
  >{0} 在每秒 {1} 个请求时跟不上，只应答了 {2} 个</entry>
<entry key="{0} are too close to rank, at {1} µs of CPU time per request."
  >{0} 太接近，无法排出先后，每个请求的 CPU 时间为 {1} 微秒。</entry>
<entry key="{0} is cheapest, at {1} µs of CPU time per request."
  >{0} 开销最低，每个请求的 CPU 时间为 {1} 微秒。</entry>
<entry key="{0} needs {1} µs of CPU time per request, too close to rank against {2}."
  >{0} 每个请求需要 {1} 微秒 CPU 时间，与 {2} 太接近，无法排出先后。</entry>
<entry key="{0} needs {1}">{0} 的开销是{1}</entry>
<entry key="{0} keeps {1} clients waiting with {2} threads and {3} MB of memory."
  >{0} 用 {2} 个线程和 {3} MB 内存，就能让 {1} 个客户端同时等待。</entry>
<entry key="{0} needs {1}: it has {2} threads, one for each client."
  >{0} 需要 {1}：它有 {2} 个线程，每个客户端一个。</entry>
<entry key="For {0} it is {1}, or {2}">{0} 则是 {1}，即{2}</entry>
<entry key="serves {0} requests per second">每秒处理 {0} 个请求</entry>
<entry key="needs {0} µs of CPU time per request"
  >每个请求需要 {0} 微秒 CPU 时间</entry>
<entry key="fills Eden with {0} bytes per request">每个请求占用 Eden {0} 字节</entry>
<entry key="has 1 young collection in a round">每轮有 1 次年轻代回收</entry>
<entry key="has {0} young collections in a round">每轮有 {0} 次年轻代回收</entry>
<entry key="answers in {0} ms on average">平均 {0} ms 给出应答</entry>
<entry key="has {0} as its {1}">的“{1}”为 {0}</entry>
<entry key="it fills Eden with {0} bytes per request, against {1}"
  >它每个请求占用 Eden {0} 字节，而对方是 {1} 字节</entry>
<entry key="it has {0} young collections in a round, against {1}"
  >它每轮有 {0} 次年轻代回收，而对方是 {1} 次</entry>
<entry key="{0} times as much as {1}"> {1} 的 {0} 倍</entry>
<entry key="Servers marked 'closes' open a new connection for each request.">标有“短连接”的服务器为每个请求新建一个连接。</entry>
  <entry key="Less is better.">越少越好。</entry>
  <entry key="{0} with a heap of {1}">{0}，堆为 {1}</entry>
  <entry key="the collectors are too close to rank, at {0}.">各回收器难分高下，都在{0}。</entry>
  <entry key="{0} is fastest, at {1}.">{0} 最快，{1}。</entry>
  <entry key="{0} leads with {1}, too close to rank against {2}.">{0} 领先，{1}，但与 {2} 难分高下。</entry>
  <entry key="{0} is {1}">{0} {1}</entry>
  <entry key="{0} µs of CPU time per request">每个请求用 {0} 微秒 CPU 时间</entry>
  <entry key="it is paused for {0}% of the time, against {1}%">它有 {0}% 的时间处于停顿，而前者是 {1}%</entry>
  <entry key="it is paused for only {0}% of the time, but it collects while the server runs, so a request needs {1} µs of CPU time, against {2}">它只有 {0}% 的时间处于停顿，但回收与服务器同时进行，所以每个请求要用 {1} 微秒 CPU 时间，而前者是 {2} 微秒</entry>
  <entry key="{0} has the shortest pauses, at most {1} ms.">{0}的停顿最短，不超过 {1} ms。</entry>
  <entry key="{0} stops the server for up to {1} ms">{0}会让服务器停顿多达 {1} ms</entry>
  <entry key="it needs full collections">它需要 Full GC</entry>
  <entry key="But {0} cannot keep up: its threads waited {1} times for free memory, and its p99 latency is {2} ms.">但 {0}来不及回收：它的线程有 {1} 次在等待空闲内存，p99 延迟为 {2} ms。</entry>
  <entry key="Pauses">停顿</entry>
  <entry key="Heap size">堆大小</entry>
  <entry key="no collector is clearly faster with {0} than with {1}.">没有哪个回收器用 {0} 时明显比用 {1} 时更快。</entry>
  <entry key="{0} needs the larger heap most. With {1} in place of {2}, it is {3}">{0} 最需要大堆。把 {2} 换成 {1} 后，它{3}</entry>
  <entry key="it pauses {0} times in a round, against {1}">它每轮停顿 {0} 次，而大堆时是 {1} 次</entry>
  <entry key="One core">单核</entry>
  <entry key="the server had only one core, which is not a fair trial of {0}. Only Serial is made for that. Repeat the run with --no-pin, or on a machine with more cores.">服务器只有一个核心，这对 {0} 不公平，只有 Serial 是为单核设计的。请加上 --no-pin 再测一次，或者换一台核心更多的机器。</entry>
  <entry key="at {0} requests per second, {1} adds {2} ms to the median latency, which is {3} ms without it.">每秒 {0} 个请求时，{1} 使延迟中位数增加 {2} ms；不经过网关时是 {3} ms。</entry>
  <entry key="p99 goes from {0} to {1} ms.">p99 从 {0} ms 变为 {1} ms。</entry>
  <entry key="{0} adds {1} µs of CPU time to each request. The backend alone needs {2} µs.">{0} 使每个请求多用 {1} 微秒 CPU 时间。后端本身只需要 {2} 微秒。</entry>
  <entry key="{0} µs of the added time are in the kernel, which serves two connections for each request.">多出的时间中有 {0} 微秒在内核里，因为每个请求都要经过两个连接。</entry>
  <entry key="The rate goes from {0} to {1} requests per second.">吞吐量从每秒 {0} 个请求变为 {1} 个。</entry>
  <entry key="{0} on JDK {1}">JDK {1} 的 {0}</entry>
  <entry key="Live data: an agent in each server keeps {0} alive. It allocates 1 GB for each second of the server's CPU time, and a tenth of that replaces live data.">存活数据：每个服务器中有一个 agent，保持 {0} 的存活数据。服务器每用一秒 CPU 时间，它就分配 1 GB，其中十分之一用来替换存活数据。</entry>
  <entry key="The built-in servers have no {0}, so they are asked for /hello.">内置服务器没有 {0}，所以改为请求它们的 /hello。</entry>
  <entry key="What a gateway adds">网关增加了什么</entry>
  <entry key="load">负载</entry>
  <entry key="added p50 ms">p50 增加 ms</entry>
  <entry key="added p99 ms">p99 增加 ms</entry>
  <entry key="added CPU µs">CPU 增加微秒</entry>
  <entry key="Read the latency at the fixed rate: at full speed, it is mostly time in a queue. Read the CPU time at full speed: at a low rate, it includes waking up for each request.">延迟请看固定速率的那一行：全速时，延迟主要是排队的时间。CPU 时间请看全速的那一行：速率较低时，它还包含每个请求唤醒线程的开销。</entry>
  <entry key="More figures: collections, pauses, latency and memory">更多数据：回收次数、停顿、延迟和内存</entry>
  <entry key="heap">堆</entry>
  <entry key="This is about {0}.">涉及：{0}。</entry>
  <entry key="Longest GC pause">最长的 GC 停顿</entry>
  <entry key="ms">毫秒</entry>
  <entry key="% of the measured time">占测量时间的百分比</entry>
  <entry key="Heap in use after each collection">每次回收后的堆用量</entry>
  <entry key="Heap in use after each collection, of {0}">每次回收后的堆用量，堆为 {0}</entry>
  <entry key="The first round. A line rises as garbage stays in the old generation, and falls when that is collected.">第一轮的数据。垃圾留在老年代时曲线上升，老年代被回收时曲线下降。</entry>
  <entry key="Commands and output">命令与输出</entry>
  <entry key="Round {0}. All its files are in {1}.">第 {0} 轮。它的全部文件都在 {1} 中。</entry>
  <entry key="{0} printed:">{0} 的输出：</entry>
  <entry key="Suite {0}: {1}">套件 {0}：{1}</entry>
  <entry key="slower by a factor of {0}">更慢，速度相差 {0} 倍</entry>
  <entry key="{0} {1}.">{0} {1}。</entry>
  <entry key="{0} does not pass its requests to our backend, so it is not a gateway.">{0} 没有把请求转发给我们的后端，所以它不是网关。</entry>
  <entry key="Cannot update {0}. Close the program that has it open. 'hellobench report' writes it again.">无法更新 {0}。请关闭打开它的程序。“hellobench report”可以重新写入它。</entry>
</properties>
