<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="Load tools">压测工具</entry>
<entry key="Machine">机器</entry>
<entry key="Limits">系统限制</entry>
<entry key="JDK in use">当前 JDK</entry>
<entry key="other JDK">其他 JDK</entry>
<entry key="{0} in {1}">{0}，位于 {1}</entry>
<entry key="found">已找到</entry>
<entry key="missing">缺失</entry>
<entry key="Without it there are no GC figures. Install a full JDK, and set JAVA_HOME to it."
  >没有它就没有 GC 数据。请安装完整的 JDK，并让 JAVA_HOME 指向它。</entry>
<entry key="Add: {0}">请加上：{0}</entry>
<entry key="Install such a JDK, and pass its folder with --jdk."
  >请安装这样的 JDK，并用 --jdk 指定它的目录。</entry>
<entry key="It needs Java {0} or newer. {1}">它需要 Java {0} 或更新的版本。{1}</entry>
<entry key="{0} at {1}">{0}，位于 {1}</entry>
<entry key="not installed. {0}">未安装。{0}</entry>
<entry key="Every run needs it.">每次运行都要用到它。</entry>
<entry key="none; it needs Linux, taskset and two cores">不绑核；绑核需要 Linux、taskset 和两个核心</entry>
<entry key="system">操作系统</entry>
<entry key="processor">处理器</entry>
<entry key="cores">核心数</entry>
<entry key="Server and load tool have to share one core, so rates are low and unsteady. Use two or more."
  >服务器和压测工具只能共用一个核心，吞吐量会偏低且不稳定。请使用两个或更多核心。</entry>
<entry key="pinning">绑核</entry>
<entry key="power">供电</entry>
<entry key="battery">电池</entry>
<entry key="mains">外接电源</entry>
<entry key="On battery the processor changes its speed during a run. Plug the machine in."
  >用电池供电时，处理器的频率会在运行中变化。请接上电源。</entry>
<entry key="Servers">服务器</entry>
<entry key=" (not built: run mvn verify)">（尚未构建：请运行 mvn verify）</entry>
<entry key=" (needs --jdk with Java {0}+)">（需要用 --jdk 指定 Java {0}+）</entry>
<entry key="Baselines">参照程序</entry>
<entry key="Scenarios">场景</entry>
<entry key="Suites">套件</entry>
<entry key="not installed">未安装</entry>
<entry key="The generator warms itself up, then loads {0} for {1}."
  >内置压测工具先自行预热，然后对 {0} 压测 {1}。</entry>
<entry key="no request was answered in time. Give a longer --duration."
  >没有请求及时得到响应。请加大 --duration。</entry>
<entry key="over 1% of the requests failed.">超过 1% 的请求失败。</entry>
<entry key="Rate: {0} ok/s of {1} offered">吞吐量：每秒 {0} 个成功请求，目标为 {1} 个</entry>
<entry key="Rate: {0} ok/s">吞吐量：每秒 {0} 个成功请求</entry>
<entry key="Requests: {0} sent, {1} ok, {2} failed, {3} unanswered"
  >请求：发出 {0} 个，成功 {1} 个，失败 {2} 个，未响应 {3} 个</entry>
<entry key="Connections: {0} opened, {1} never served">连接：建立 {0} 个，其中 {1} 个从未得到响应</entry>
<entry key="never served">从未响应</entry>
<entry key="Latency in ms: mean {0}, p50 {1}, p90 {2}, p99 {3}, max {4}"
  >延迟（ms）：平均 {0}，p50 {1}，p90 {2}，p99 {3}，最大 {4}</entry>
<entry key="Latency of the successful answers in ms: p50 {0}, p99 {1}"
  >成功响应的延迟（ms）：p50 {0}，p99 {1}</entry>
<entry key="Generator: {0}% of a core">内置压测工具：占用单个核心的 {0}%</entry>
<entry key="second">秒</entry>
<entry key="Usage: ">用法：</entry>
<entry key="Commands:">命令：</entry>
<entry key="Examples:">示例：</entry>
<entry key="Show this help.">显示此帮助。</entry>
<entry key="Show the version.">显示版本。</entry>
<entry key="Did you mean {0}?">是不是想输入 {0}？</entry>
<entry key="See '{0} --help'.">请查看“{0} --help”。</entry>
<entry key="Unknown option: '{0}'.">未知选项“{0}”。</entry>
<entry key="Unexpected argument: '{0}'.">无法识别参数“{0}”。</entry>
<entry key="Give a value for {0}.">请给出 {0} 的值。</entry>
<entry key="'{0}' is not a valid value for {1}.">“{0}”不是 {1} 的有效值。</entry>
<entry key="Give a command.">请给出一个命令。</entry>
<entry key="Cannot read the arguments: {0}.">无法解析参数：{0}。</entry>
<entry key="cannot read or write {0}. Check the free space and the permissions there."
  >无法读写 {0}。请检查那里的剩余空间和权限。</entry>
<entry key="'{0}' is not a valid path on this system. Check its characters."
  >“{0}”在本系统上不是有效的路径。请检查其中的字符。</entry>
<entry key="Measures what a server's concurrency model costs.">测量服务器并发模型的开销。</entry>
<entry key="English or Chinese. Default: the system's language."
  >英文或中文。默认：系统语言。</entry>
<entry key="  hellobench run --preset smoke                  check that everything works"
  >  hellobench run --preset smoke                  检查一切是否正常</entry>
<entry key="  hellobench run                                 compare the nine models"
  >  hellobench run                                 比较九种模型</entry>
<entry key="  hellobench run --add mine=HttpServer.java      add your own server to the comparison"
  >  hellobench run --add mine=HttpServer.java      把你自己的服务器加入比较</entry>
<entry key="  hellobench check http://127.0.0.1:8080         find the faults of a server"
  >  hellobench check http://127.0.0.1:8080         找出服务器的问题</entry>
<entry key="  hellobench run --help                          show the options of one command"
  >  hellobench run --help                          显示某个命令的选项</entry>
<entry key="Print the Tab completion script for bash and zsh.">输出 bash 和 zsh 的 Tab 补全脚本。</entry>
<entry key="Check this machine's Java, tools and limits, and suggest fixes. Changes nothing."
  >检查本机的 Java、工具和系统限制，并给出建议。不做任何改动。</entry>
<entry key="Show the servers, scenarios, suites and load tools."
  >列出服务器、场景、套件和压测工具。</entry>
<entry key="Write the reports again from a stored run.">根据已保存的运行重新生成报告。</entry>
<entry key="The run's folder, or a zip file of it.">运行的文件夹，或它的 zip 文件。</entry>
<entry key="Send load to a running server with the built-in generator."
  >用内置压测工具对运行中的服务器发压。</entry>
<entry key="The URL to request, such as http://127.0.0.1:8801/hello."
  >要请求的 URL，如 http://127.0.0.1:8801/hello。</entry>
<entry key="The number of connections. Default: 40.">连接数。默认：40。</entry>
<entry key="How long to measure. Default: 10s.">测量时长。默认：10s。</entry>
<entry key="Send this many requests per second, even if the server answers slowly."
  >每秒发送这么多请求，即使服务器响应很慢。</entry>
<entry key="How many requests to send at once on each connection. Default: 1."
  >每个连接上一次发送的请求数。默认：1。</entry>
<entry key="Open a new connection for each request.">每个请求都新建一个连接。</entry>
<entry key="How long to wait for an answer. Default: 10s.">等待响应的时长。默认：10s。</entry>
<entry key="Count an answer as an error if its body is not this text."
  >响应体不是这段文本时，计为错误。</entry>
<entry key="Warm the server up for this long before measuring.">测量前先让服务器预热这么久。</entry>
<entry key="The number of generator threads. Default: one per core."
  >压测工具的线程数。默认：每个核心一个。</entry>
<entry key="Print the result as one line of JSON.">把结果输出为一行 JSON。</entry>
<entry key="pipelining needs keep-alive. Remove --pipeline or --no-keep-alive."
  >流水线需要长连接。请去掉 --pipeline 或 --no-keep-alive。</entry>
<entry key="Run one server with the standard JVM flags, until you press Ctrl-C."
  >用标准 JVM 参数运行一个服务器，直到按下 Ctrl-C。</entry>
<entry key="The server's name. 'hellobench list' shows the names."
  >服务器的名称。名称见“hellobench list”。</entry>
<entry key="Options for the server, such as --port 9000. '-- --help' lists them."
  >给服务器的选项，如 --port 9000。用“-- --help”可列出。</entry>
<entry key="process {0}: {1}">进程 {0}：{1}</entry>
<entry key="A server uses up to 1 GB, and swapping makes its figures wrong. Use a machine with 2 GB or more."
  >一个服务器最多占用 1 GB，一旦发生内存交换，数据就会失真。请使用内存不少于 2 GB 的机器。</entry>
  <entry key="'{0}' is not a valid path. Windows allows none of {1} in a name, and no space at its end.">“{0}”不是有效的路径。Windows 的名称中不能有 {1}，也不能以空格结尾。</entry>
</properties>
