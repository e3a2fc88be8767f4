<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
<entry key="reads no headers, so it takes only HTTP/1.1 with keep-alive."
  >不读取请求头，因此只接受保持连接的 HTTP/1.1 请求。</entry>
<entry key="needs a C compiler. On Debian or Ubuntu: sudo apt install gcc"
  >需要 C 编译器。在 Debian 或 Ubuntu 上：sudo apt install gcc</entry>
<entry key="is not installed. On Debian or Ubuntu: sudo apt install nginx-light"
  >尚未安装。在 Debian 或 Ubuntu 上：sudo apt install nginx-light</entry>
<entry key="the server had not answered {0} with 2xx after {1}. Check 'ready_path', or raise 'ready_within'."
  >{1} 之后服务器仍未对 {0} 返回 2xx。请检查“ready_path”，或调大“ready_within”。</entry>
<entry key="the server had not answered at {0} after {1}. Tell it {port} and {host}, give its 'port', or raise 'ready_within'."
  >{1} 之后服务器仍未在 {0} 响应。请把 {port} 和 {host} 传给它、写明它的“port”，或调大“ready_within”。</entry>
<entry key="something else answers at {0} already. Give the --server-address of {1} itself."
  >已经有别的程序在 {0} 响应。请用 --server-address 给出 {1} 自己的地址。</entry>
<entry key="port {0} is already in use. Stop the program that holds it, or choose another port."
  >端口 {0} 已被占用。请停止占用它的程序，或换一个端口。</entry>
<entry key="the server was not listening after {0}.">等了 {0}，服务器仍未开始监听。</entry>
<entry key="the server had not opened its port after {0}. If it takes no --port, write {port} in the argument or JVM flag that sets it."
  >服务器在 {0} 后仍未打开端口。如果它不接受 --port，请在设置端口的参数或 JVM 参数里写上 {port}。</entry>
<entry key="the server ended while starting, with no error. It has to stay in the foreground."
  >服务器在启动期间退出，且没有报错。它必须在前台运行。</entry>
<entry key="the server ended with exit code {0} while starting."
  >服务器在启动过程中退出，退出码为 {0}。</entry>
<entry key="the server ended with exit code {0}.">服务器已退出，退出码为 {0}。</entry>
<entry key="the server runs, but {0} cannot be reached from here. Open the port in the firewall, or give another --server-address."
  >服务器在运行，但从本机连不上 {0}。请在防火墙中开放该端口，或另给一个 --server-address。</entry>
<entry key="is optional, and not built. Run: mvn package -Pbaselines -DskipTests"
  >是可选的，尚未构建。请运行：mvn package -Pbaselines -DskipTests</entry>
<entry key="is a baseline, and answers only /hello.">是参照程序，只响应 /hello。</entry>
<entry key="cc cannot compile the floor. Install the C library's headers, or leave it out with --servers."
  >cc 无法编译 floor。请安装 C 库的头文件，或用 --servers 排除它。</entry>
<entry key="server '{0}' cannot start in {1}, which is not a folder. Correct its 'directory'."
  >服务器“{0}”无法在 {1} 中启动，因为它不是目录。请更正“directory”。</entry>
<entry key="there is no process {0} on {1}. Give the id of the server's process, which 'jps' or 'ps' shows."
  >{1} 上没有进程 {0}。请给出服务器的进程号，可用“jps”或“ps”查看。</entry>
<entry key="hellobench cannot find the port of '{0}' on another host. Describe the server in a suite file, with 'source' and 'port'."
  >hellobench 无法在其他主机上查找“{0}”的端口。请在套件文件中用“source”和“port”描述该服务器。</entry>
<entry key="no port from {0} to {1} is free">{0} 到 {1} 之间没有空闲端口</entry>
<entry key="is a baseline, which can be measured only on this machine."
  >是参照程序，只能在本机上测量。</entry>
<entry key="can be measured only on Linux.">只能在 Linux 上测量。</entry>
<entry key="{0} is not built: {1} is missing. Run 'mvn verify' in {2}."
  >{0} 尚未构建：缺少 {1}。请在 {2} 中运行“mvn verify”。</entry>
<entry key="cannot start {0}: {1}">无法启动 {0}：{1}</entry>
<entry key="the args of server '{0}' are wrong.">服务器“{0}”的 args 有误。</entry>
<entry key="Java refuses the flags {0}. Correct or remove them."
  >Java 不接受参数 {0}。请更正或删除它们。</entry>
<entry key="this Java has no javac to compile {0}. Use a full JDK."
  >这个 Java 没有 javac，无法编译 {0}。请使用完整的 JDK。</entry>
<entry key="javac did not finish.">javac 没有运行完。</entry>
<entry key="{0} has no main method. Give the file that starts the server."
  >{0} 没有 main 方法。请给出启动服务器的那个文件。</entry>
<entry key="brings its own runtime, so its heap cannot be told from its other memory. Give its jar instead."
  >自带运行时，因此无法区分它的堆和其他内存。请改为给出它的 jar。</entry>
<entry key="cannot be given the options of {0}. Give its jar, or its command as a list of words."
  >无法接收场景 {0} 的选项。请给出它的 jar，或把命令写成单词列表。</entry>
  <entry key="the server's main method failed while starting.">服务器的 main 方法在启动时出错了。</entry>
  <entry key="the server listens on port {0}, and not on {1}. Correct its 'port', or remove that key.">服务器监听的是端口 {0}，而不是 {1}。请改正或删除它的 'port'。</entry>
  <entry key="the server listens on port {0}, but does not answer {1}. Give the path of its page with --path. If that is its page, it must answer after the request's empty line, and flush.">服务器在监听端口 {0}，但不响应 {1}。请用 --path 指定它的页面路径。如果路径没错，它应当在读到请求末尾的空行后就响应，并调用 flush。</entry>
  <entry key="the server listens on port {0}, but had not answered after {1}. Give its page with --path or 'ready_path', or raise 'ready_within'.">服务器在监听端口 {0}，但过了 {1} 仍未响应。请用 --path 或 'ready_path' 指定它的页面，或者调大 'ready_within'。</entry>
  <entry key="is a textbook server, which can be measured only on this machine.">是教学版服务器，只能在本机测量。</entry>
  <entry key="needs a backend. Measure it with 'hellobench run gateway'.">需要一个后端。请用 'hellobench run gateway' 测量它。</entry>
  <entry key="is a textbook server, and answers only /hello.">是教学版服务器，只响应 /hello。</entry>
  <entry key="{0} does not compile with JDK {1}. Fix these errors. If it needs libraries, put it in a Maven project.">{0} 无法用 JDK {1} 编译。请修正下面的错误。如果它需要第三方库，请把它放进 Maven 项目。</entry>
  <entry key="Maven did not finish.">Maven 没有运行完。</entry>
  <entry key="Maven cannot build {0}. Fix what it reports:">Maven 无法构建 {0}。请修正它报告的问题：</entry>
  <entry key="{0} is a Maven project, and mvn is not on the PATH. Install Maven, or give a jar.">{0} 是 Maven 项目，但 PATH 中没有 mvn。请安装 Maven，或者改为提供 jar。</entry>
  <entry key="no .java file in {0} has a main method. Give the folder that has the server's source.">{0} 中没有哪个 .java 文件有 main 方法。请指定服务器源码所在的目录。</entry>
  <entry key="{0} has no main class {1}. Choose one of these with --main:">{0} 中没有主类 {1}。请用 --main 从下面选择一个：</entry>
  <entry key="{0} has several main classes. Choose one with --main, or give its file:">{0} 中有多个主类。请用 --main 选择一个，或者直接指定它的文件：</entry>
</properties>
