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
<entry key="A slowdown of {0} is ruled out in {1}.">在 {1} 上已排除变慢 {0} 的可能。</entry>
<entry key="The candidate has new errors.">候选版本出现了新的错误。</entry>
<entry key="Too many requests failed for the figures to be compared."
  >失败的请求太多，数据无法比较。</entry>
<entry key="A slowdown of {0} is ruled out: {1}.">已排除变慢 {0} 的可能：{1}。</entry>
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
<entry key="The built-in scenarios to measure. Default: hello, unless --path is given."
  >要测量的内置场景。默认：hello（给出 --path 时除外）。</entry>
<entry key="A path to request. The server must answer with status 200. May be repeated."
  >要请求的路径。服务器必须返回状态码 200。可重复。</entry>
<entry key="The gate passes only if any slowdown is smaller than this. Default: 10%%."
  >只有变慢幅度小于此值，门禁才通过。默认：10%%。</entry>
<entry key="The maximum number of JVM pairs per server and scenario. Default: 8."
  >每个服务器和场景最多测量多少对 JVM。默认：8。</entry>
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
</properties>
