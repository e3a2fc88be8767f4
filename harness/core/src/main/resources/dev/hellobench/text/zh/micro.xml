<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="the microbenchmarks are not built: {0} is missing. Run 'mvn verify' in {1}."
  >微基准测试尚未构建：缺少 {0}。请在 {1} 中运行 'mvn verify'。</entry>
<entry key="Any of ${COMPLETION-CANDIDATES}. Default: all.">可选 ${COMPLETION-CANDIDATES}。默认：全部。</entry>
<entry key="smoke (does it work?), quick (the default, 3 minutes) or full (half an hour)."
  >smoke（检查能否运行）、quick（默认，3 分钟）或 full（半小时）。</entry>
<entry key="The run's folder. Default: results/&lt;timestamp&gt;."
  >运行的文件夹。默认：results/&lt;timestamp&gt;。</entry>
<entry key="Show the commands, and run nothing.">只显示命令，不运行。</entry>
<entry key="it names no benchmark">其中没有列出基准测试</entry>
<entry key="wall µs">耗时 微秒</entry>
<entry key="the run ended before it was measured.">运行在测量它之前就结束了。</entry>
<entry key="start a platform thread, and wait until its task has run"
  >启动一个平台线程，并等它执行完任务</entry>
<entry key="start a virtual thread, and wait until its task has run"
  >启动一个虚拟线程，并等它执行完任务</entry>
<entry key="hand a task to an idle pool of 40 threads, and wait until it has run"
  >把任务交给有 40 个线程的空闲线程池，并等它执行完</entry>
<entry key="hand a task to an idle Netty event loop, and wait until it has run"
  >把任务交给空闲的 Netty 事件循环，并等它执行完</entry>
<entry key="parse a GET with one header, with our parser">用本项目的解析器解析带一个请求头的 GET 请求</entry>
<entry key="parse a GET with one header, with Netty's decoder">用 Netty 的解码器解析带一个请求头的 GET 请求</entry>
<entry key="write the body of /json with Jackson">用 Jackson 生成 /json 的响应体</entry>
<entry key="write the body of /json with fastjson2">用 fastjson2 生成 /json 的响应体</entry>
<entry key="JMH did not report {0}. Have the benchmark give its average time in that unit."
  >JMH 报告的单位不是 {0}。请让基准测试以这个单位给出平均耗时。</entry>
<entry key="JMH did not finish every iteration.">JMH 没有完成所有迭代。</entry>
<entry key="another JMH is running, and the two would disturb each other. Wait until it ends."
  >另一个 JMH 正在运行，两者会互相干扰。请等它结束。</entry>
<entry key="JMH did not report exactly one result.">JMH 报告的结果不是恰好一个。</entry>
<entry key="JMH's result is not readable JSON.">JMH 的结果不是有效的 JSON。</entry>
<entry key="cannot run JMH: {0}.">无法运行 JMH：{0}。</entry>
<entry key="JMH was stopped after {0}. The benchmark is stuck, or the machine is very busy."
  >JMH 运行 {0}后被终止。可能是基准测试卡住了，也可能是机器太忙。</entry>
<entry key="JMH ended with exit code {0}: {1}">JMH 已退出，退出码为 {0}：{1}</entry>
<entry key="benchmark">基准测试</entry>
<entry key="Preset {0}: {1} of {2} in about {3}.">预设 {0}：{1}，每项 {2}，大约需要 {3}。</entry>
<entry key="1 benchmark">1 项基准测试</entry>
<entry key="{0} benchmarks">{0} 项基准测试</entry>
<entry key="fork">个 JVM 进程</entry>
<entry key="Interrupted. The finished benchmarks are in {0}">已中断。已完成的基准测试保存在 {0}</entry>
<entry key="The table and the raw output are in {0}">表格和原始输出保存在 {0}</entry>
<entry key="some benchmarks failed; the table says why.">有些基准测试失败了，原因见表格。</entry>
<entry key="[{0}/{1}, {2} left] {3}: {4}">[{0}/{1}，还需 {2}] {3}：{4}</entry>
<entry key="hellobench microbenchmarks">hellobench 微基准测试</entry>
<entry key="µs">微秒</entry>
<entry key="bytes">字节</entry>
<entry key="Each figure is the median of its forks.">每个数字都是各 JVM 进程结果的中位数。</entry>
<entry key="Run: microbenchmarks, preset {0}, in each fork {1} warm-up and {2} of {3} s, started {4}"
  >运行：微基准测试，预设 {0}，每个 JVM 进程 {1} 次预热迭代和 {2}，每次 {3} 秒，开始于 {4}</entry>
<entry key="measured iteration">次测量迭代</entry>
<entry key="The cost of one operation ({0}; the spread is the median's 95% interval)"
  >单次操作的开销（{0}；波动范围是中位数的 95% 置信区间）</entry>
<entry key="The cost of one operation ({0}, too few for an interval; the spread is their range)"
  >单次操作的开销（{0}，不足以给出置信区间；波动范围是最小值至最大值）</entry>
<entry key="The cost of one operation ({0}; the spread is unknown)"
  >单次操作的开销（{0}；波动范围未知）</entry>
<entry key="This JVM keeps no total of allocated bytes; Java 21 and newer do."
  >这个 JVM 不统计分配的总字节数；Java 21 及更新的版本才统计。</entry>
<entry key="Measure small operations with JMH, such as starting a thread or parsing a request."
  >用 JMH 测量小操作的开销，例如启动线程或解析请求。</entry>
<entry key="CPU time is that of the whole process, in user code and in the kernel. Bytes are the heap allocations of all threads, without the stacks of platform threads. Waiting for another thread includes up to two wake-ups, which a busy server often avoids. Ending a thread counts as CPU time, but not always as wall time."
  >CPU 时间与服务器的算法相同，是整个进程的用户态加内核态时间。字节数是所有线程在堆上分配的总量，不含平台线程的栈。等待另一个线程最多包含两次唤醒，繁忙的服务器往往能省掉它们；新线程退出的开销计入 CPU 时间，但不一定计入耗时。</entry>
<entry key="A smoke run shows that things work. There is no time to warm up, so do not use its figures."
  >冒烟测试只说明一切能跑通。代码来不及预热，所以这些数字不能反映开销。</entry>
<entry key="Indicative only: a few short forks can show only large differences. Use --preset full for figures to quote."
  >仅供参考：JVM 进程少、时间短，只能分辨较大的差异。要引用数据，请用 --preset full。</entry>
<entry key="The system did not report the CPU time.">系统没有提供它的 CPU 时间。</entry>
</properties>
