<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="{1}; compared: {0}">{1}；参与比较：{0}</entry>
<entry key="no warm-up">不预热</entry>
<entry key="Part {0}: {1} ({2})">{0} 部分：{1}（{2}）</entry>
<entry key="Part {0}: ({1})">{0} 部分：（{1}）</entry>
<entry key="all cores shared">共用全部核心</entry>
<entry key="highest rate with p99 within {0} ms">p99 不超过 {0} ms 的最高速率</entry>
<entry key="{0} holds microbenchmarks. Give a folder that 'hellobench run' wrote."
  >{0} 中是微基准测试。请给出 'hellobench run' 写入的文件夹。</entry>
<entry key="{0} holds imported results. Give a folder that 'hellobench run' wrote."
  >{0} 中是导入的结果。请给出 'hellobench run' 写入的文件夹。</entry>
<entry key="core">个核心</entry>
<entry key="{0} for JDK {1}">JDK {1} 的 {0}</entry>
<entry key="Suite {0}, preset {1}, {2}: {3} in about {4}.">套件 {0}，预设 {1}，{2}：共 {3}，大约需要 {4}。</entry>
<entry key="up to {0}">最多 {0}</entry>
<entry key="trial">次试验</entry>
<entry key="Skipped: {0}">已跳过：{0}</entry>
<entry key="javac makes server.jar from {0}">javac 把 {0} 编译成 server.jar</entry>
<entry key="and the same again at each rate of the sweep">然后在扫描的每个速率下重复一遍</entry>
<entry key="on host {0}">在主机 {0} 上</entry>
<entry key="{0} at {1}/s">{0}，每秒 {1} 个请求</entry>
<entry key="[{0}/{1}, {2} left] {3}, round {4}">[{0}/{1}，还需 {2}] {3}，第 {4} 轮</entry>
<entry key="{0} does not say which build measured it, so it cannot be resumed. Start a new run."
  >{0} 没有记录测量它的是哪个构建，因此无法继续。请开始新的运行。</entry>
<entry key="a resumed run keeps the choices that it began with. Remove {0}, or start a new run."
  >继续的运行沿用它开始时的选择。请去掉 {0}，或开始新的运行。</entry>
<entry key="the run began with: {0}. If you trust that, give its {1} again."
  >这次运行开始时的参数是：{0}。如果你信任它，请再次给出其中的 {1}。</entry>
<entry key="interrupted.">已中断。</entry>
<entry key="Resuming {0}. Stored: {1}. To go: {2} in about {3}."
  >继续 {0}。已保存：{1}。还剩：{2}，约 {3}。</entry>
<entry key="Then one more trial of each server, for its profile."
  >之后每个服务器再做一次试验，用于性能剖析。</entry>
<entry key="Profiling {0}">正在剖析 {0}</entry>
<entry key="This trial failed: {0}">这次试验失败了：{0}</entry>
<entry key="Interrupted. The finished trials are in {0}">已中断。已完成的试验在 {0}</entry>
<entry key="The tables and the raw output are in {0}">表格和原始输出在 {0}</entry>
<entry key="Open {0} for the charts.">打开 {0} 查看图表。</entry>
<entry key="some trials failed; the tables say why.">部分试验失败，原因见表格。</entry>
<entry key="a profile failed; the report says why.">有性能剖析失败，原因见报告。</entry>
<entry key="nothing was measured.">没有测到任何数据。</entry>
<entry key="{0} is not installed on {1}. {2}">{1} 上没有安装 {0}。{2}</entry>
<entry key="{0} cannot be spread over several load hosts. Name one, or use --tool jmeter without a rate."
  >{0} 无法分布到多台压测机上。请只指定一台，或使用 --tool jmeter 且不设速率。</entry>
<entry key="closes the connection after each answer, so requests cannot be pipelined."
  >每次响应后都关闭连接，无法使用流水线请求。</entry>
<entry key="brings its own runtime, so it cannot be run on other JVMs. Give its jar instead."
  >自带运行环境，无法换用其他 JVM 运行。请改为提供它的 jar。</entry>
<entry key="has a password in its URL, which this tool cannot send. Use --tool builtin."
  >的 URL 中带有密码，这个工具无法发送。请使用 --tool builtin。</entry>
<entry key="verdict">结论</entry>
<entry key="Cannot be judged in full: '{0}' {1}">无法完整判断“{0}”{1}</entry>
<entry key="holds">成立</entry>
<entry key="does not hold">不成立</entry>
<entry key="cannot tell">无法判断</entry>
<entry key="Measured: {0}.">测量条件：{0}。</entry>
<entry key="{0}.">{0}。</entry>
<entry key="Limiter: {0}.">瓶颈：{0}。</entry>
<entry key="Errors: {0}.">错误率：{0}。</entry>
<entry key="Keep-alive: {0}.">长连接：{0}。</entry>
<entry key="A trial failed; its table says why.">有一次试验失败，原因见对应的表格。</entry>
<entry key="Not measured: {0}">未测量：{0}</entry>
<entry key="This tool, scenario or JVM gives no such figure.">这种压测工具、场景或 JVM 给不出这项数据。</entry>
<entry key="Some requests waited without being timed, so the true latency is higher."
  >有些请求的等待没有计时，所以真实延迟更高。</entry>
<entry key="This run has no row for {0}.">本次运行中没有符合 {0} 的行。</entry>
<entry key="{0} (95% interval {1} or more)">{0}（95% 置信区间 {1} 以上）</entry>
<entry key="{0} (95% interval {1} to {2})">{0}（95% 置信区间 {1} 至 {2}）</entry>
<entry key="Run: suite {0}, preset {1}, seed {2}, started {3}">运行：套件 {0}，预设 {1}，随机种子 {2}，开始于 {3}</entry>
<entry key="Run: suite {0}, preset {1}, {2}, seed {3}, started {4}"
  >运行：套件 {0}，预设 {1}，{2}，随机种子 {3}，开始于 {4}</entry>
<entry key=" ({0})">（{0}）</entry>
<entry key="Load from: {0}">压测机：{0}</entry>
<entry key="the server was running already, here or elsewhere">服务器此前已在本机或别处运行</entry>
<entry key="for the server">供服务器使用</entry>
<entry key="Machine: {0}, {1}, {2} GB, {3}">机器：{0}，{1}，{2} GB，{3}</entry>
<entry key=", on battery">，使用电池供电</entry>
<entry key="server on {0}, load tool on {1}">服务器在核心 {0}，压测工具在核心 {1}</entry>
<entry key="shared by server and load tool">服务器与压测工具共用</entry>
<entry key="Java of {0}: {1}, {2}">{0} 的 Java：{1}，{2}</entry>
<entry key="; compared: {0}">；参与比较：{0}</entry>
<entry key="Java: {0}, {1}">Java：{0}，{1}</entry>
<entry key="Versions: {0}">版本：{0}</entry>
<entry key="{0} s measured in each trial">每次试验测量 {0} 秒</entry>
<entry key="{0} s measured in each fresh JVM">每个新启动的 JVM 测量 {0} 秒</entry>
<entry key="{0} requests if the tool can count, and up to {1}">工具能计数时发送 {0} 个请求，且最多{1}</entry>
<entry key="tool thread">个压测线程</entry>
<entry key=" (with its own runtime and flags)">（使用它自己的运行时和参数）</entry>
<entry key="Names: {0}">名称：{0}</entry>
<entry key="all samples">全部样本</entry>
<entry key="x floor">下限的倍数</entry>
<entry key="95% interval">95% 区间</entry>
<entry key="hellobench results">hellobench 测试结果</entry>
<entry key="**{0}:** {1}">**{0}：** {1}</entry>
<entry key="Note: {0}">注：{0}</entry>
<entry key="The rates offered in the first round">第 1 轮依次尝试的请求速率</entry>
<entry key="Side by side">横向对比</entry>
<entry key="reported/s">工具报告/秒</entry>
<entry key="% of predicted">实测/预测 %</entry>
<entry key="CPU us">CPU 微秒</entry>
<entry key="Without a result">没有结果的行</entry>
<entry key="Garbage collection">垃圾回收</entry>
<entry key="Round {0}: {1}">第 {0} 轮：{1}</entry>
<entry key="{0} bytes are left out here; the file in the run's folder is whole"
  >此处略去 {0} 字节，运行目录中的文件是完整的</entry>
<entry key="Samples: {0}, under {1}.">共 {0} 个样本，取自“{1}”。</entry>
<entry key="Without the recorder, {0}% of its CPU time was in the kernel and {1}% in user code."
  >不做记录时，它的 CPU 时间有 {0}% 在内核态，{1}% 在用户态。</entry>
<entry key="So few samples show only the largest parts. Give a longer --duration."
  >样本这么少，只能看出最大的几部分。请加长 --duration。</entry>
<entry key="at once">同时处理</entry>
<entry key="lone ms">单个请求 ms</entry>
<entry key="predicted/s">预测/秒</entry>
<entry key="a request took longer alone than under load.">请求单独发送时反而比有负载时更慢。</entry>
<entry key="the server admitted fewer requests at once than the prediction assumes."
  >服务器同时放行的请求比预测所假定的少。</entry>
<entry key="a CPU was over half busy, so requests may have queued for it as well."
  >有一方的 CPU 忙碌超过一半，请求可能也在排队等 CPU。</entry>
<entry key="the run shows no cause.">从本次运行中看不出原因。</entry>
<entry key="see the warnings.">请看警告。</entry>
<entry key="Heap in use">堆的使用量</entry>
<entry key="MB">MB</entry>
<entry key="Time in GC pauses">GC 停顿时间</entry>
<entry key="ms so far">累计毫秒数</entry>
<entry key="platform threads">平台线程数</entry>
<entry key="memory">内存</entry>
<entry key="Resident memory">常驻内存</entry>
<entry key="Warm-up">预热曲线</entry>
<entry key="Before the measurement, when a built-in server or a jar has all cores. A line ends where its server had settled or reached the limit."
  >测量之前，此时内置服务器或 jar 可以使用全部核心。服务器稳定下来或达到时限时，曲线结束。</entry>
<entry key="seconds of load">施压的秒数</entry>
<entry key="seconds of the measurement">测量的秒数</entry>
<entry key="{0} is no trial of this run, and is left out.">{0} 不属于这次运行，未被采用。</entry>
<entry key="{0} is a copy of another trial, and is left out.">{0} 是另一次试验的副本，未被采用。</entry>
<entry key="Run the servers on this host, over SSH.">通过 SSH 在这台主机上运行服务器。</entry>
<entry key="Send the load from these hosts, over SSH. More than one needs JMeter."
  >通过 SSH 从这些主机发压。多台主机需要 JMeter。</entry>
<entry key="The address that the load is sent to. Default: the one that ssh uses."
  >压测请求发往的地址。默认：ssh 使用的地址。</entry>
<entry key="Use this file instead of ~/.ssh/config.">用这个文件代替 ~/.ssh/config。</entry>
<entry key="Run one extra trial for each server, and draw its flame graph."
  >每个服务器多做一次试验，并画出火焰图。</entry>
<entry key="Let the server and the load tool share all cores.">让服务器和压测工具共用所有核心。</entry>
<entry key="--server-address needs --server-host or --load-host. For a server that is already running, use --url."
  >--server-address 需要与 --server-host 或 --load-host 一起使用。对于已在运行的服务器，请用 --url。</entry>
<entry key="'{0}' is not a host name or an address. Give it without a scheme or a port."
  >“{0}”不是主机名或地址。请不要带协议和端口。</entry>
<entry key="--profile needs the servers on this machine. Run hellobench on the servers' machine, and use --load-host."
  >--profile 要求服务器在本机上。请在服务器所在的机器上运行 hellobench，并使用 --load-host。</entry>
<entry key="the run in {0} is zipped. Unpack it, and give that folder to --resume."
  >{0} 中的运行是压缩包。请先解压，再把解压出的文件夹交给 --resume。</entry>
<entry key="{0} cannot be resumed, because the conditions have changed. Undo these changes, or start a new run:{1}"
  >{0} 无法继续，因为测量条件变了。请撤销以下变化，或开始新的运行：{1}</entry>
<entry key="--strict allows no skipped trial and no substitute:{0}"
  >--strict 不允许跳过试验，也不允许替换：{0}</entry>
<entry key="Low limits on this machine can cause errors ({0}). 'hellobench doctor' shows how to raise them."
  >本机的系统限制偏低，可能导致错误（{0}）。“hellobench doctor”会说明如何调高。</entry>
<entry key="the disk is full, or cannot be written to. The finished trials are saved. Free some space, then continue with: {0}"
  >磁盘已满，或无法写入。已完成的试验已保存。请腾出空间，然后用这条命令继续：{0}</entry>
<entry key="To continue: {0}">如需继续：{0}</entry>
<entry key="the server's log filled the disk. Make the server log less."
  >服务器的日志写满了磁盘。请让它少写日志。</entry>
<entry key="JDK {0}">JDK {0}</entry>
<entry key="builtin measures {0}, because {1} cannot keep a fixed rate."
  >{1} 无法保持固定速率，所以 {0} 改用 builtin 测量。</entry>
<entry key="{0} is a loopback address, so load from another machine would not reach the server. Give --server-address."
  >{0} 是回环地址，其他机器发出的请求到不了服务器。请给出 --server-address。</entry>
<entry key="{0} is a loopback address, so it is a different server on each machine. Give an address that all the machines can reach."
  >{0} 是回环地址，在每台机器上指的是不同的服务器。请给出所有机器都能访问的地址。</entry>
<entry key="{0} is not on this machine, so its process cannot be watched from here. Add --server-host."
  >{0} 不在本机上，因此无法从这里观察它的进程。请加上 --server-host。</entry>
<entry key="cannot tell by which address {0} reaches this machine. Give --server-address."
  >无法确定 {0} 通过哪个地址访问本机。请给出 --server-address。</entry>
<entry key="cannot find the host '{0}'. Give --url or --server-address a name or an address that this machine can reach."
  >找不到主机“{0}”。请在 --url 或 --server-address 中给出本机能访问的名称或地址。</entry>
<entry key="smoke (a short check), quick (the default, up to 10 minutes) or full (hours)."
  >smoke（简短检查）、quick（默认，最多 10 分钟）或 full（数小时）。</entry>
<entry key="Run only these parts of an experiment.">只运行实验的这些部分。</entry>
<entry key="Measure only these servers.">只测量这些服务器。</entry>
<entry key="Measure a server that is already running. Add --servers to compare it with others."
  >测量已在运行的服务器。加上 --servers 可与其他服务器比较。</entry>
<entry key="The process ID of the --url server, to measure its CPU, memory and GC."
  >--url 服务器的进程号，用于测量它的 CPU、内存和 GC。</entry>
<entry key="Use these scenarios instead of the suite's. 'hellobench list' shows them."
  >用这些场景代替套件中的场景。名称见“hellobench list”。</entry>
<entry key="Measure with each of these numbers of connections.">分别用这些连接数测量。</entry>
<entry key="Send load at each of these fixed rates, in requests per second."
  >分别按这些固定速率发压，单位为每秒请求数。</entry>
<entry key="Find the highest rate at which p99 latency stays within this time, such as 50ms."
  >找出 p99 延迟不超过这个时间（如 50ms）的最高速率。</entry>
<entry key="How long each trial is measured, such as 20s.">每次试验的测量时长，如 20s。</entry>
<entry key="The longest time that a trial may warm up.">每次试验的最长预热时间。</entry>
<entry key="Run exactly this many rounds.">恰好运行这么多轮。</entry>
<entry key="Measure the servers in the same order as the run with this seed."
  >按使用这个种子的那次运行的顺序测量服务器。</entry>
<entry key="--pid needs --url. Add --url, or remove --pid.">--pid 需要与 --url 一起使用。请加上 --url，或去掉 --pid。</entry>
<entry key="Measure the servers, and write the reports.">测量服务器，并写出报告。</entry>
<entry key="A built-in suite, or a suite file. Default: models."
  >内置套件或套件文件。默认：models。</entry>
<entry key="The folder to save the run in. Default: results/&lt;timestamp&gt;."
  >保存这次运行的文件夹。默认：results/&lt;timestamp&gt;。</entry>
<entry key="Continue a run that was stopped. Only its missing trials are measured."
  >继续一次中断的运行，只测量缺少的试验。</entry>
<entry key="Show the plan and its commands, and run nothing.">显示计划及其命令，不实际运行。</entry>
<entry key="Do not start if a trial would be skipped, or a tool or JDK replaced."
  >如果有试验会被跳过，或有工具、JDK 会被替换，就不开始。</entry>
<entry key="The load tools: ${COMPLETION-CANDIDATES} or all. Default: builtin."
  >压测工具：${COMPLETION-CANDIDATES} 或 all。默认：builtin。</entry>
<entry key="ratio {0}">比值 {0}</entry>
<entry key="CPU time in user code per request">每个请求的用户态 CPU 时间</entry>
<entry key="CPU time in the kernel per request">每个请求的内核态 CPU 时间</entry>
<entry key="the number of context switches per request">每个请求的上下文切换次数</entry>
<entry key="the number of threads started per request">每个请求启动的线程数</entry>
<entry key="starting">正在启动</entry>
<entry key="warming up">正在预热</entry>
<entry key="measuring">正在测量</entry>
<entry key="would not notice the stall of {0}. Give it that service's address as {1}."
  >不会受到 {0} 停顿的影响。请用 {1} 把该依赖服务的地址传给它。</entry>
<entry key="Measure a request for this path, instead of the suite's scenarios. Can be repeated."
  >测量对这个路径的请求，代替套件中的场景。可以重复。</entry>
<entry key="question">问题</entry>
<entry key="Which server to choose">该选哪个服务器</entry>
<entry key="! marks a figure that is clearly worse than the best in its line, and by enough to matter."
  >! 表示该数字明显差于本行最好的一个，而且差距值得在意。</entry>
<entry key="second of the load">负载的第几秒</entry>
<entry key="offered">发出的请求</entry>
<entry key="Offered requests and successes">发出的请求与成功的请求</entry>
<entry key="p99 of the requests that ended in each second">每一秒内结束的请求的 p99</entry>
<entry key="{0} stands still from {1} s to {2} s.">{0} 从第 {1} 秒停顿到第 {2} 秒。</entry>
<entry key="Service: {0}">依赖服务：{0}</entry>
<entry key="Servers under {0}: {1}">场景 {0} 下服务器的选项：{1}</entry>
<entry key="each scenario sets its own time">时长由各场景自己规定</entry>
<entry key="KB each">每个 KB</entry>
<entry key="Memory as more requests wait">内存随等待请求数的变化</entry>
<entry key="Live heap and resident memory outside the heap, in the first round. A line ends where its server could take no more."
  >第一轮中的存活堆加堆外常驻内存。服务器无法再接收请求时，曲线就此结束。</entry>
<entry key="waiting requests">等待中的请求数</entry>
<entry key="[poller] --&gt; [a new virtual thread: Spring, work or wait]"
  >[轮询线程] --&gt; [新的虚拟线程：Spring、工作或等待]</entry>
<entry key="[event loop: Reactor Netty, Spring, work] &lt;--&gt; [timers]"
  >[事件循环：Reactor Netty、Spring、工作] &lt;--&gt; [定时器]</entry>
<entry key="up to {0} waiting requests">最多 {0} 个等待请求</entry>
<entry key="{0} p99 ms">{0} p99 ms</entry>
<entry key="502 to 504">502 至 504</entry>
<entry key="timeouts">超时</entry>
<entry key="What piled up. In time means a success within {0} ms">积压了什么。“按时”指在 {0} ms 内成功</entry>
<entry key="Each kind of request, in all rounds">每种请求在所有轮次中的情况</entry>
<entry key="request">请求</entry>
<entry key="it must start quickly">必须快速启动</entry>
<entry key="an idle server must be small">空闲时必须少占内存</entry>
<entry key="waiting requests must need little memory">等待中的请求必须少占内存</entry>
<entry key="thousands of requests wait at once">有数千个请求同时等待</entry>
<entry key="other requests must go on while a dependency stalls">依赖停顿时其他请求必须照常处理</entry>
<entry key="slow requests must not delay quick ones">慢请求不能拖累快请求</entry>
<entry key="it must recover quickly from a stall">必须很快从停顿中恢复</entry>
<entry key="most requests must succeed in an overload">过载时多数请求必须成功</entry>
<entry key="no client may wait long in an overload">过载时不能让客户端久等</entry>
<entry key="it must recover quickly from an overload">必须很快从过载中恢复</entry>
<entry key="p99 at a steady rate matters">看重稳定速率下的 p99</entry>
<entry key="CPU time is scarce">处理器资源紧张</entry>
<entry key="never">未恢复</entry>
<entry key="{0} has no result to judge it by.">{0} 没有可供判断的结果。</entry>
<entry key="{0} is not clearly the better choice for any need.">没有哪项数据表明 {0} 优于其他服务器。</entry>
<entry key="Choose {0} if {1}.">如果{1}，请选 {0}。</entry>
<entry key="Avoid it if {0}.">如果{0}，就不要选它。</entry>
<entry key="{0}: {1} against {2}">{0}：{1} 对 {2}</entry>
<entry key="{0}, or if {1}">{0}，或者{1}</entry>
<entry key="{0} runs out of memory between {1} and {2} waiting requests."
  >等待请求数在 {1} 到 {2} 之间时，{0} 耗尽了内存。</entry>
<entry key="{0} stops answering between {1} and {2} waiting requests."
  >等待请求数在 {1} 到 {2} 之间时，{0} 不再处理新请求。</entry>
<entry key="{0} needs {1} KB for each waiting request.">{0} 的每个等待请求占用 {1} KB。</entry>
<entry key="{0}% of it is in the heap">其中 {0}% 在堆中</entry>
<entry key="the pool of {0} connections is the limit for every server, at {1} requests per second."
  >所有服务器都受限于 {0} 个连接的连接池，每秒处理 {1} 个请求。</entry>
<entry key="The model makes no difference to the rate or to p99.">并发模型对吞吐量和 p99 没有影响。</entry>
<entry key="{0} has the best {1}, at {2}.">{0} 的{1}最好，为 {2}。</entry>
<entry key="{0} has {1}, which is {2} times worse">{0} 为 {1}，相差 {2} 倍</entry>
<entry key="The {0} is {1} for {2}.">{2} 的{0}为 {1}。</entry>
<entry key="share of successes in time">按时成功的比例</entry>
<entry key="all its {0} threads were waiting, and further requests queued behind them"
  >它的 {0} 个线程都在等待，后来的请求只能排队</entry>
<entry key="{0}% of its requests failed">它有 {0}% 的请求失败</entry>
<entry key="a quick request can wait for most of a slow one, which takes {0} ms"
  >快请求可能要等慢请求几乎做完，而后者需要 {0} ms</entry>
<entry key="its limit was {0}">它的瓶颈是{0}</entry>
<entry key="Recovery takes {0} s.">恢复需要 {0} 秒。</entry>
<entry key="{0} had not recovered when the load ended.">负载结束时，{0} 仍未恢复。</entry>
<entry key="{0} requests waited">{0} 个请求同时等待</entry>
<entry key="{0} still answers with {1} waiting requests, but they fill {2}% of its heap.">有 {1} 个请求等待时 {0} 仍能响应，但它们占满了堆的 {2}%。</entry>
  <entry key="p99 for {0} requests">尾延迟（{0} 请求的 p99）</entry>
  <entry key="p99 latency">尾延迟（p99）</entry>
  <entry key="this suite measures no gateway. Remove --backend-port, or run the suite gateway.">这个套件不测量网关。请去掉 --backend-port，或者运行 gateway 套件。</entry>
  <entry key="{0} is not installed. CMS needs JDK 8 to 13, and ZGC needs JDK 15 or newer. Give --jdk the folder of such a JDK, or choose another --collector.">没有安装 {0}。CMS 需要 JDK 8 至 13，ZGC 需要 JDK 15 或更新的版本。请用 --jdk 指定这样的 JDK，或者换一个 --collector。</entry>
  <entry key="Add your own server: a .java file, a folder of sources, a Maven project, a jar or a URL. Can be repeated.">加入你自己的服务器：.java 文件、源码目录、Maven 项目、jar 或 URL。可以重复。</entry>
  <entry key="The main class, if the folder of --add has several. Give one for each folder.">--add 的目录中有多个主类时，指定其中一个。每个目录指定一次。</entry>
  <entry key="In the suite gateway: start a backend on each of these ports, for your gateway.">用于 gateway 套件：在这些端口上各启动一个后端，供你的网关使用。</entry>
  <entry key="Garbage collectors to compare: serial, parallel, cms, g1, zgc or shenandoah.">要比较的垃圾回收器：serial、parallel、cms、g1、zgc 或 shenandoah。</entry>
  <entry key="Heap sizes to compare, such as 128m,512m. Each sets -Xms and -Xmx.">要比较的堆大小，例如 128m,512m。每个值同时设置 -Xms 和 -Xmx。</entry>
  <entry key="Make each server allocate, and keep this much alive, such as 32m. 0 turns it off.">让每个服务器不断分配内存，并保持这么多存活数据，例如 32m。0 表示关闭。</entry>
  <entry key="give --main once for each folder in --add, in the same order. Or add each server by its main file.">请按相同的顺序，为 --add 中的每个目录各指定一次 --main。也可以直接用主文件加入各个服务器。</entry>
  <entry key="Compiling {0}">正在编译 {0}</entry>
  <entry key="{0} and a server need {1} MB of memory, and {2} MB are free. Close other programs, or use --tool builtin.">{0} 和一个服务器共需要 {1} MB 内存，但只有 {2} MB 空闲。请关闭其他程序，或使用 --tool builtin。</entry>
</properties>
