<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="warning: the gate cannot tell, and --on-undecided lets that pass."
  >警告：门禁无法判定，按 --on-undecided 的设置予以放行。</entry>
<entry key="Building the baseline">正在构建基线版本</entry>
<entry key="Building the candidate">正在构建候选版本</entry>
<entry key="Measuring takes about {0} if the answers are clear, and up to {1} if not."
  >结论明确时测量约需 {0}，否则最多需要 {1}。</entry>
<entry key="The summary could not be added to {0}, which {1} names."
  >无法把摘要追加到 {1} 所指的 {0}。</entry>
<entry key="With the candidate: {0}">候选版本：{0}</entry>
<entry key="With the baseline: {0}">基线版本：{0}</entry>
<entry key="building {0} ended with exit code {1}. Its output is in {2}."
  >构建 {0} 失败，退出码为 {1}。输出见 {2}。</entry>
<entry key="Baseline: {0}">基线：{0}</entry>
<entry key="Candidate: {0}">候选：{0}</entry>
<entry key="Gate: threshold {0}, up to {1} pairs, {2} of load on each JVM, {3}, started {4}"
  >门禁：阈值 {0}，最多 {1} 对，每个 JVM 加压 {2}，{3}，开始于 {4}</entry>
<entry key="{0} of {1} JVMs were not warm yet. Raise --warmup.">{1} 个 JVM 中有 {0} 个尚未充分预热。请提高 --warmup。</entry>
<entry key="candidate">候选</entry>
<entry key="pair">对</entry>
<entry key="change">变化</entry>
<entry key="interval">区间</entry>
<entry key="regression">性能回退</entry>
<entry key="new">新增</entry>
<entry key="removed">已移除</entry>
<entry key="The gate could not run: {0}">门禁无法运行：{0}</entry>
<entry key="Every server was skipped, so nothing was measured.">所有服务器都被跳过，没有测量任何内容。</entry>
<entry key="The candidate is worse in {0}.">候选版本在 {0} 上变差了。</entry>
<entry key="There is no verdict on {0}, because of an error.">由于出错，{0} 没有结论。</entry>
<entry key="There was nothing to compare.">没有可比较的内容。</entry>
<entry key="The candidate has new errors.">候选版本出现了新的错误。</entry>
<entry key="Too many requests failed for the figures to be compared."
  >失败的请求太多，数据无法比较。</entry>
<entry key="The baseline has no such server, so there is nothing to compare it with."
  >基线版本没有这个服务器，因此无从比较。</entry>
<entry key="The candidate has no such server.">候选版本没有这个服务器。</entry>
<entry key="Requests that failed or got no answer: {0} of the baseline's ({1}), {2} of the candidate's ({3})."
  >失败或未获应答的请求：基线 {0} 个（{1}），候选 {2} 个（{3}）。</entry>
<entry key="One of them: {0}">其中一例：{0}</entry>
<entry key="no interval yet">尚无区间</entry>
<entry key="The time ran out: raise --budget.">时间已用完：请提高 --budget。</entry>
<entry key="The gate had not finished.">门禁尚未运行完毕。</entry>
<entry key="--{0}: '{1}' is not a hellobench checkout. For a server of your own, name its jar with --artifact, such as target/app.jar."
  >--{0}：'{1}' 不是 hellobench 的源码目录。如果是你自己的服务器，请用 --artifact 指定它的 jar，例如 target/app.jar。</entry>
<entry key="--servers: {0}">--servers：{0}</entry>
<entry key="a verdict needs at least {0} pairs.">至少需要 {0} 对 JVM 才能得出结论。</entry>
<entry key="--{0}: '{1}' is not a jar, a folder, or a git ref of this repository. Check the spelling. A shallow clone may need 'git fetch' first."
  >--{0}：'{1}' 不是 jar、文件夹，也不是当前仓库的 git 引用。请检查拼写。浅克隆可能需要先运行 'git fetch'。</entry>
<entry key="{0}. Build that checkout first, or correct --artifact or --build."
  >{0}。请先构建该源码目录，或改正 --artifact 或 --build。</entry>
<entry key="{0} is not in {1}">{1} 中没有 {0}</entry>
<entry key="{0} is missing">缺少 {0}</entry>
<entry key="--artifact matches several files: {0}. Give a pattern that matches one."
  >--artifact 匹配了多个文件：{0}。请给出只匹配一个文件的模式。</entry>
<entry key="{0} is not a runnable jar. Give one that 'java -jar' starts as a server."
  >{0} 不是可运行的 jar。请给出能用 'java -jar' 启动服务器的 jar。</entry>
<entry key="a git ref is built with Maven, and mvn is not on the PATH. Install it, or give your own command with --build."
  >git 引用要用 Maven 构建，但 PATH 中没有 mvn。请安装 Maven，或用 --build 给出你自己的命令。</entry>
<entry key="a jar is one server. Give --servers one name, or leave it out."
  >一个 jar 就是一个服务器。请只给 --servers 一个名字，或者省略它。</entry>
<entry key="Compare two builds, and fail if the new one is slower."
  >比较两个构建，新构建变慢则失败。</entry>
<entry key="The exit code when the gate cannot tell: 0 for pass, 3 for fail. Default: fail."
  >无法判断时的退出码：pass 为 0，fail 为 3。默认：fail。</entry>
<entry key="The folder for the gate's results. Default: results/&lt;timestamp&gt;."
  >存放门禁结果的文件夹。默认：results/&lt;timestamp&gt;。</entry>
<entry key="The servers to compare, in a hellobench checkout. Default: all."
  >要比较的服务器（在 hellobench 源码目录中）。默认：全部。</entry>
<entry key="The path of your own server's jar in a checkout, such as target/app-*.jar."
  >你自己的服务器的 jar 在源码目录中的路径，例如 target/app-*.jar。</entry>
<entry key="The shell command that builds a git ref. Default: mvn package, without tests."
  >构建 git 引用的 shell 命令。默认：mvn package，不运行测试。</entry>
<entry key="The gate passes only if any slowdown is smaller than this. Default: 10%%."
  >只有变慢幅度小于此值，门禁才通过。默认：10%%。</entry>
<entry key="The time limit for the whole gate, including the builds, such as 10m."
  >整个门禁（包括构建）的时间上限，例如 10m。</entry>
<entry key="The number of open connections. Default: 40.">打开的连接数。默认：40。</entry>
<entry key="The total time for which each JVM is measured. Default: 4s."
  >每个 JVM 的总测量时间。默认：4s。</entry>
<entry key="The time limit for the warm-up of each JVM. Default: 1m."
  >每个 JVM 预热的时间上限。默认：1m。</entry>
<entry key="Let server and load tool share all cores.">让服务器和压测工具共用所有核心。</entry>
<entry key="Accept any certificate, such as a self-signed one.">接受任何证书，例如自签名证书。</entry>
<entry key="The old version: a jar, a built checkout or a git ref."
  >旧版本：jar、已构建的源码目录或 git 引用。</entry>
<entry key="The new version: a jar, a built checkout or a git ref."
  >新版本：jar、已构建的源码目录或 git 引用。</entry>
<entry key="An option for both servers. May be repeated. {port} stands for the port."
  >传给两个服务器的选项。可重复。{port} 代表端口。</entry>
<entry key="An option for the baseline's server only.">只传给基线服务器的选项。</entry>
<entry key="An option for the candidate's server only.">只传给候选服务器的选项。</entry>
<entry key="A JVM flag for the baseline only.">只用于基线的 JVM 参数。</entry>
<entry key="A JVM flag for the candidate only.">只用于候选版本的 JVM 参数。</entry>
<entry key="The JDK that runs the baseline.">运行基线的 JDK。</entry>
<entry key="The JDK that runs the candidate.">运行候选版本的 JDK。</entry>
<entry key="The generator was at its limit, so the rate may hide a slowdown. Look at the CPU time per request."
  >负载生成器已达极限，速率可能掩盖变慢。请以每请求 CPU 为准。</entry>
<entry key="The idle JVM used {0} of a core, which may have slowed the other one."
  >空闲的 JVM 占用了一个核心的 {0}，可能影响了正在加压的那个。</entry>
<entry key="The measurements are too noisy for a verdict on {0}."
  >现有数据不足以判定 {0}。</entry>
<entry key="The candidate is slower, possibly by {0} or more: {1}."
  >已确认变慢，且不能排除变慢达到 {0}：{1}。</entry>
<entry key="The candidate is not clearly slower, but a slowdown of {0} is still possible: {1}."
  >未能确认变慢，也不能排除变慢达到 {0}：{1}。</entry>
<entry key="About {0} pairs would give a verdict, in {1}: run again with --pairs {2}."
  >按目前的噪声，约 {0} 对即可判定，需要 {1}：请加 --pairs {2} 重新运行。</entry>
<entry key="More pairs are unlikely to help: use a quieter machine, a longer --duration or a higher --threshold."
  >增加对数也难以判定：请换一台更安静的机器，或加长 --duration，或提高 --threshold。</entry>
  <entry key="the time ran out. Raise --budget.">时间已用完。请提高 --budget。</entry>
  <entry key="the gate was stopped.">门禁被中止了。</entry>
  <entry key="The gate fails if p99 clearly rises by more than this, and by 1 ms. Default: 25%%.">如果 p99 的升幅明确超过此值，并且超过 1 ms，门禁就失败。默认：25%%。</entry>
  <entry key="The maximum number of JVM pairs per server and scenario. Default: 12.">每个服务器和场景最多测量多少对 JVM。默认：12。</entry>
  <entry key="is not compared under {0}, because that scenario measures memory, not speed.">不在 {0} 下接受门禁检查，因为该场景测的是内存而不是速度。</entry>
  <entry key="A suite whose scenarios are measured, with its services.">一个套件：测量它的场景，并启动它的服务。</entry>
  <entry key="The scenarios to measure. Default: those of --path or --suite, or else hello.">要测量的场景。默认：--path 或 --suite 给出的场景，否则为 hello。</entry>
  <entry key="A path to request. May be repeated.">要请求的路径。可重复。</entry>
  <entry key="Send this many requests per second. Default: as many as the server answers.">每秒发送这么多请求。默认：服务器能应答多少就发多少。</entry>
  <entry key="the gate runs two copies of '{0}' at once, so it cannot have a fixed port. Remove 'port', and write {port} in the argument that sets it.">门禁会同时运行两份 '{0}'，所以它不能使用固定端口。请删除 'port'，并在设置端口的参数中写 {port}。</entry>
  <entry key="it needs Java {0} or newer on both sides.">两边都需要 Java {0} 或更新的版本。</entry>
  <entry key="a server could not be measured under the profiler.">开启剖析器后，有一个服务器无法测量。</entry>
  <entry key="The time ran out after {0} of {1} pairs: raise --budget by about {2}.">测完 {0} 对（共 {1} 对）后时间已用完：请把 --budget 提高约 {2}。</entry>
  <entry key="The time ran out, and a verdict needs more pairs: run again with --pairs {0}, and raise --budget by about {1}.">时间已用完，而且还需要更多对才能判定：请加 --pairs {0} 重新运行，并把 --budget 提高约 {1}。</entry>
  <entry key="The baseline answered only {0} requests per second, so p99 shows a growing queue. Lower the rate, or raise --connections.">基线每秒只应答了 {0} 个请求，所以 p99 反映的是不断变长的队列。请降低速率，或提高 --connections。</entry>
  <entry key="at {0}">速率 {0}</entry>
  <entry key="typical {0}">{0}（典型）</entry>
  <entry key="total {0}">{0}（总体）</entry>
  <entry key="There is no verdict on {0}.">{0} 没有结论。</entry>
  <entry key="No regression was found in {0}.">在 {0} 上没有发现性能回退。</entry>
  <entry key="A slowdown of {0} in typical cost is ruled out, and one of {1} in total cost.">已排除典型开销增加 {0}、总体开销增加 {1} 的可能。</entry>
  <entry key="A slowdown of {0} is ruled out, in typical and in total cost.">无论典型开销还是总体开销，都已排除变慢 {0} 的可能。</entry>
  <entry key="A slowdown of {0} in total cost is ruled out.">已排除总体开销增加 {0} 的可能。</entry>
  <entry key="This gate did not judge p99.">这次门禁没有判定 p99。</entry>
  <entry key="A rise in p99 of over {0} and 1 ms is ruled out.">已排除 p99 升高超过 {0} 且超过 1 ms 的可能。</entry>
  <entry key="A rise in p99 of over {0} and 1 ms is neither shown nor ruled out.">p99 是否升高超过 {0} 且超过 1 ms，既未确认，也未排除。</entry>
  <entry key="There were too few requests to judge p99. A longer --duration gives more.">请求太少，无法判定 p99。加长 --duration 可以得到更多请求。</entry>
  <entry key="p99 rose from {0} to {1}. That is clearly a rise of more than {2}.">p99 从 {0} 升到 {1}，升幅明确超过 {2}。</entry>
  <entry key="The speed passes, but the candidate may have more errors or a higher p99.">速度已通过，但候选版本的错误可能更多，或 p99 可能更高。</entry>
  <entry key="There is no profile: {0}">没有剖析结果：{0}</entry>
  <entry key="Where the time went">时间花在了哪里</entry>
  <entry key="No method clearly needs more CPU time. The candidate may wait longer, or its extra work may be spread over many methods.">没有哪个方法的 CPU 时间明显增加。候选版本可能等待得更久，或者多出的工作分散在许多方法中。</entry>
  <entry key="The cost of these methods rose most. The figures are estimates per request, and include the libraries that a method calls.">以下方法的开销增加最多。数字是每个请求的估计值，包含该方法调用的库。</entry>
  <entry key="CPU time">CPU 时间</entry>
  <entry key="allocation">内存分配</entry>
  <entry key="The flame graphs are in report.html.">火焰图在 report.html 中。</entry>
  <entry key="A box is a method, as wide as its share in the candidate, with what it called below it. It is red if it clearly costs more per request than in the baseline, and blue if it clearly costs less.">每个方框是一个方法，宽度是它在候选版本中所占的比例，下方是它调用的方法。每个请求的开销明显比基线高则为红色，明显比基线低则为蓝色。</entry>
  <entry key="Samples: {0} of the baseline, {1} of the candidate.">样本数：基线 {0}，候选 {1}。</entry>
  <entry key="mostly in">主要在</entry>
  <entry key="The rate is not clearly lower, but a pass also needs the CPU time, which could not be read. On Windows, turn the performance counters on: lodctr /e:PerfProc">吞吐量没有明显下降，但要判定通过还需要 CPU 时间，而它无法读取。在 Windows 上，请开启性能计数器：lodctr /e:PerfProc</entry>
</properties>
